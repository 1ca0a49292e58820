import { type ReactNode, useEffect, useState } from "react";
import { wasSignedOut } from "@/lib/client/account/sign-out-mark.ts";
import { type GameChange, gameChange } from "@/lib/client/game-change.ts";
import { useTranslate } from "@/lib/client/language.ts";
import type { Localized } from "@/lib/game/kernel/locale.ts";
import { gameChangeMessages as m } from "@/lib/i18n/shell/game-change.ts";
import { Button, ButtonLink } from "../ui/button.tsx";
import { Notice } from "../ui/notice.tsx";

/** A tap that was on its way to the page must not dismiss the notice unread. */
const READ_MS = 700;

function causeOf({ from, to, here }: GameChange): Localized {
  if (to.account) return from.account ? m.otherAccount : m.signedIn;
  if (!from.account) return m.saveReplaced;
  if (here) return m.signedOutHere;
  return wasSignedOut() ? m.signedOut : m.sessionEnded;
}

function dismiss(): void {
  gameChange.set(undefined);
}

export function GameChangeNotice({ holdsPage, ...change }: GameChange & { holdsPage?: boolean }): ReactNode {
  const t = useTranslate();
  const { from, to } = change;
  const [ready, setReady] = useState(false);
  useEffect(() => {
    if (holdsPage) scrollTo(0, 0);
    const timer = setTimeout(() => setReady(true), READ_MS);
    return () => clearTimeout(timer);
  }, [holdsPage]);
  return (
    <div data-testid="game-change" className="mx-auto flex w-full max-w-md flex-col gap-3">
      <Notice tone="warning">
        <b className="block">{t(causeOf(change))}</b>
        <span className="wrap-anywhere">{to.account ? t(m.accountShown, to.account) : t(m.guestShown)}</span>
      </Notice>
      {holdsPage && (
        <>
          <Button look="primary" disabled={!ready} onClick={dismiss}>
            {t(to.account ? m.playAccount : m.playGuest)}
          </Button>
          {from.account && (
            <ButtonLink href="/account" onClick={to.account && dismiss}>
              {t(to.account ? m.switchAccount : m.signInAgain)}
            </ButtonLink>
          )}
        </>
      )}
    </div>
  );
}
