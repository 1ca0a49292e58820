"use client";

import { useQuery } from "@tanstack/react-query";
import { useRouter, useSearchParams } from "next/navigation";
import { type ReactNode, Suspense, useState } from "react";
import { useTranslate } from "@/lib/client/language.ts";
import { playerQuery } from "@/lib/client/player.ts";
import { accountMessages as m } from "@/lib/i18n/account.ts";
import { frameMessages } from "@/lib/i18n/frame.ts";
import { ButtonLink } from "../ui/button.tsx";
import { ErrorNotice, Loading, Notice } from "../ui/notice.tsx";
import { PageTitle } from "../ui/panel.tsx";
import { MailedLinkPanel } from "./mailed-link-panel.tsx";
import { SignInPanel } from "./sign-in-panel.tsx";
import { SignOutButton } from "./sign-out-button.tsx";

function Account(): ReactNode {
  const t = useTranslate();
  const router = useRouter();
  const link = useSearchParams();
  const { data: player, error, isPending } = useQuery(playerQuery);
  const [passwordChanged, setPasswordChanged] = useState(false);
  const tokenHash = link.get("token_hash");

  function leaveLink(changed: boolean): void {
    setPasswordChanged(changed);
    window.history.replaceState(null, "", "/account");
  }

  if (tokenHash)
    return <MailedLinkPanel tokenHash={tokenHash} isReset={link.get("type") === "recovery"} onLeave={leaveLink} />;
  if (isPending) return <Loading />;
  if (!player?.account) {
    return (
      <>
        {player ? <p className="text-[13px] text-body">{t(m.asGuest)}</p> : <ErrorNotice error={error} />}
        <SignInPanel startWith="signIn" onSignedIn={() => router.push("/")} />
      </>
    );
  }
  return (
    <>
      {passwordChanged && <Notice tone="success">{t(m.passwordSaved)}</Notice>}
      <p>{t(m.signedInAs, player.account)}</p>
      <ButtonLink href="/" look="primary">
        {t(m.play)}
      </ButtonLink>
      <SignOutButton />
    </>
  );
}

export function AccountScreen(): ReactNode {
  const t = useTranslate();
  return (
    <div className="mx-auto flex w-full max-w-md flex-col gap-3">
      <PageTitle>{t(frameMessages.account)}</PageTitle>
      <Suspense fallback={<Loading />}>
        <Account />
      </Suspense>
    </div>
  );
}
