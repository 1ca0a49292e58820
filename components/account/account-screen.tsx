"use client";

import { useQuery } from "@tanstack/react-query";
import { useRouter, useSearchParams } from "next/navigation";
import { type ReactNode, Suspense, useState } from "react";
import { playedGuestGame } from "@/lib/client/account/carry-over.ts";
import { useGame } from "@/lib/client/game.ts";
import { useTranslate } from "@/lib/client/language.ts";
import { returnPath } from "@/lib/client/live/invitation.ts";
import { playerQuery } from "@/lib/client/player.ts";
import { queryClient } from "@/lib/client/query-client.ts";
import type { Localized } from "@/lib/game/kernel/locale.ts";
import { accountMessages as m } from "@/lib/i18n/account/messages.ts";
import { liveMessages } from "@/lib/i18n/live/messages.ts";
import { ownDataMessages } from "@/lib/i18n/profile/messages.ts";
import { frameMessages } from "@/lib/i18n/shell/frame.ts";
import { ButtonLink } from "../ui/button.tsx";
import { ErrorNotice, Loading, Notice } from "../ui/notice.tsx";
import { PageTitle } from "../ui/panel.tsx";
import { CarryOverPanel } from "./carry-over-panel.tsx";
import { MailedLinkPanel } from "./mailed-link-panel.tsx";
import { NicknameField } from "./nickname-field.tsx";
import { OwnDataPanel } from "./own-data-panel.tsx";
import { SignInPanel } from "./sign-in-panel.tsx";
import { SignOutButton } from "./sign-out-button.tsx";

function Account(): ReactNode {
  const t = useTranslate();
  const router = useRouter();
  const link = useSearchParams();
  const { data: player, error, isPending } = useQuery(playerQuery);
  const { game } = useGame();
  const [done, setDone] = useState<Localized>();
  const tokenHash = link.get("token_hash");

  function leaveLink(changed: boolean): void {
    setDone(changed ? m.passwordSaved : undefined);
    window.history.replaceState(null, "", "/account");
  }

  /** Stays here if there is a guest game to carry over. */
  async function afterSignIn(): Promise<void> {
    setDone(undefined);
    const { welcome } = await queryClient.ensureQueryData(playerQuery);
    if (!welcome || !(await playedGuestGame())) router.push(returnPath() ?? "/");
  }

  if (tokenHash)
    return <MailedLinkPanel tokenHash={tokenHash} isReset={link.get("type") === "recovery"} onLeave={leaveLink} />;
  if (isPending) return <Loading />;
  if (!player?.account) {
    return (
      <>
        {done === ownDataMessages.deleted && <Notice tone="success">{t(done)}</Notice>}
        {player ? <p className="text-[13px] text-body">{t(m.asGuest)}</p> : <ErrorNotice error={error} />}
        <SignInPanel
          startWith={link.has("sign-up") ? "signUp" : "signIn"}
          signUpFields={<NicknameField guestName={player?.nickname ?? ""} />}
          onSignedIn={afterSignIn}
        />
      </>
    );
  }
  const back = returnPath();
  return (
    <>
      {done && <Notice tone="success">{t(done)}</Notice>}
      <p>{t(m.signedInAs, player.account)}</p>
      {game && <CarryOverPanel {...game} laterHref={back ?? "/"} />}
      <ButtonLink href={back ?? "/"}>{t(back ? liveMessages.goBack : m.play)}</ButtonLink>
      <SignOutButton />
      <OwnDataPanel
        key={player.account.id}
        accountId={player.account.id}
        email={player.account.email}
        onDeleted={() => setDone(ownDataMessages.deleted)}
      />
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
