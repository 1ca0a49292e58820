"use client";

import { useQuery } from "@tanstack/react-query";
import { useRouter, useSearchParams } from "next/navigation";
import { Fragment, type ReactNode, Suspense, useEffect, useRef, useState } from "react";
import { playedGuestGame } from "@/lib/client/account/carry-over.ts";
import { signInStatusQuery } from "@/lib/client/account/credentials.ts";
import { returnFromGoogle } from "@/lib/client/account/google.ts";
import { friendsReturnPath } from "@/lib/client/friends/return.ts";
import { useGame } from "@/lib/client/game.ts";
import { useTranslate } from "@/lib/client/language.ts";
import { returnPath } from "@/lib/client/live/invitation.ts";
import { playerQuery } from "@/lib/client/player.ts";
import { queryClient } from "@/lib/client/query-client.ts";
import type { Localized } from "@/lib/game/kernel/locale.ts";
import { accountMessages as m } from "@/lib/i18n/account/messages.ts";
import { securityMessages, waysInMessages } from "@/lib/i18n/account/ways-in.ts";
import { friendNewsMessages } from "@/lib/i18n/friends/news.ts";
import { legalMessages } from "@/lib/i18n/legal/messages.ts";
import { liveMessages } from "@/lib/i18n/live/messages.ts";
import { ownDataMessages } from "@/lib/i18n/profile/messages.ts";
import { frameMessages } from "@/lib/i18n/shell/frame.ts";
import { ConsentForm } from "../legal/consent-form.tsx";
import { ButtonLink } from "../ui/button.tsx";
import { ErrorNotice, Loading, Notice } from "../ui/notice.tsx";
import { PageTitle, Panel } from "../ui/panel.tsx";
import { CarryOverPanel } from "./carry-over-panel.tsx";
import { MailedLinkPanel } from "./mailed-link-panel.tsx";
import { NicknameField } from "./nickname-field.tsx";
import { OwnDataPanel } from "./own-data-panel.tsx";
import { PasswordEndedNotice, SecurityPanel } from "./security-panel.tsx";
import { SignInPanel } from "./sign-in-panel.tsx";
import { SignOutButton } from "./sign-out-button.tsx";

const SAID_WHEN_SIGNED_OUT: Localized[] = [
  ownDataMessages.deleted,
  securityMessages.oneMoreLink,
  securityMessages.addressChangedElsewhere,
];

function Account(): ReactNode {
  const t = useTranslate();
  const router = useRouter();
  const link = useSearchParams();
  const { data: player, error, isPending } = useQuery(playerQuery);
  const { game } = useGame();
  const [done, setDone] = useState<Localized>();
  const tokenHash = link.get("token_hash");
  const googleCode = link.get("code");
  const spentCode = useRef<string>(null);

  function leaveLink(message?: Localized): void {
    setDone(message);
    window.history.replaceState(null, "", "/account");
  }

  /** Stays here for a password to set anew and, unless a seat's clock runs, for terms or a guest game to carry over. */
  async function afterSignIn(consolePage?: string | null): Promise<void> {
    setDone(undefined);
    const { account, standing, welcome, seatedUntil = 0 } = await queryClient.ensureQueryData(playerQuery);
    if (account && (await queryClient.fetchQuery(signInStatusQuery(account.id))).passwordEnded) return;
    if (consolePage) location.assign(consolePage);
    else if (seatedUntil > Date.now()) router.push("/live");
    else if (!standing?.consentDue && !(welcome && (await playedGuestGame())))
      router.push(returnPath() ?? friendsReturnPath() ?? "/");
  }

  useEffect(() => {
    if (!googleCode || spentCode.current === googleCode) return;
    spentCode.current = googleCode;
    returnFromGoogle(googleCode).then(
      (consolePage) => {
        leaveLink();
        // The player is signed in all the same, and this page says so.
        return afterSignIn(consolePage).catch(() => {});
      },
      () => window.history.replaceState(null, "", "/account?error"),
    );
  });

  if (tokenHash) return <MailedLinkPanel tokenHash={tokenHash} linkType={link.get("type")} onLeave={leaveLink} />;
  if (isPending || googleCode) return <Loading />;
  if (!player?.account) {
    return (
      <>
        {done && SAID_WHEN_SIGNED_OUT.includes(done) && <Notice tone="success">{t(done)}</Notice>}
        {link.has("error") && <Notice tone="error">{t(waysInMessages.unfinished)}</Notice>}
        {player ? <p className="text-[13px] text-body">{t(m.asGuest)}</p> : <ErrorNotice error={error} />}
        <SignInPanel
          startWith={link.has("sign-up") ? "signUp" : "signIn"}
          signUpFields={<NicknameField guestName={player?.nickname ?? ""} />}
          onSignedIn={afterSignIn}
        />
      </>
    );
  }
  const back = returnPath() ?? friendsReturnPath();
  const backName = returnPath() ? liveMessages.goBack : friendNewsMessages.goBack;
  const consentDue = player.standing?.consentDue;
  return (
    <Fragment key={player.account.id}>
      {done && <Notice tone="success">{t(done)}</Notice>}
      <p className="wrap-anywhere">{t(m.signedInAs, player.account)}</p>
      {consentDue && (
        <Panel title={t(legalMessages[consentDue])}>
          <ConsentForm accountId={player.account.id} onAccepted={afterSignIn} />
          <p className="border-t pt-3 text-[13px] text-body">{t(legalMessages.otherwise)}</p>
        </Panel>
      )}
      <PasswordEndedNotice account={player.account} onClose={setDone} />
      {game && !consentDue && <CarryOverPanel {...game} laterHref={back ?? "/"} />}
      {!consentDue && <ButtonLink href={back ?? "/"}>{t(back ? backName : m.play)}</ButtonLink>}
      <SignOutButton />
      <SecurityPanel account={player.account} />
      <OwnDataPanel account={player.account} onDeleted={() => setDone(ownDataMessages.deleted)} />
    </Fragment>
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
