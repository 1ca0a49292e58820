import { type ReactNode, useEffect } from "react";
import { rememberFriendsReturn } from "@/lib/client/friends/return.ts";
import { useTranslate } from "@/lib/client/language.ts";
import { accountMessages } from "@/lib/i18n/account/messages.ts";
import { friendMessages as m } from "@/lib/i18n/friends/messages.ts";
import { frameMessages } from "@/lib/i18n/shell/frame.ts";
import { ButtonLink } from "../ui/button.tsx";
import { Panel } from "../ui/panel.tsx";

export function SignUpPanel({ code }: { code: string | null }): ReactNode {
  const t = useTranslate();
  const remember = (): void => rememberFriendsReturn(code);
  // At once, because the header and other pages lead to signing in too.
  useEffect(() => {
    if (code) remember();
  }, [code]);
  return (
    <Panel title={t(code ? m.link : m.needsAccount)} className="max-w-xl">
      {code && <p className="font-bold">{t(m.guestLink)}</p>}
      <p className="text-[13px] text-body">{t(m.whyAccount)}</p>
      <ButtonLink href="/account?sign-up" look="primary" onClick={remember}>
        {t(accountMessages.signUp)}
      </ButtonLink>
      <ButtonLink href="/account" onClick={remember}>
        {t(frameMessages.signIn)}
      </ButtonLink>
      <ButtonLink href="/">{t(m.playFirst)}</ButtonLink>
    </Panel>
  );
}
