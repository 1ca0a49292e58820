import { type ReactNode, useRef } from "react";
import { changePassword, redeemLink } from "@/lib/client/account/auth.ts";
import { useTranslate } from "@/lib/client/language.ts";
import { accountMessages as m } from "@/lib/i18n/account/messages.ts";
import { Button } from "../ui/button.tsx";
import { Panel } from "../ui/panel.tsx";
import { AuthForm, type Credentials, PasswordField } from "./auth-form.tsx";

interface MailedLinkPanelProps {
  tokenHash: string;
  isReset: boolean;
  onLeave(passwordChanged: boolean): void;
}

/** The link is spent only on a button press, because mail scanners open links too. */
export function MailedLinkPanel({ tokenHash, isReset, onLeave }: MailedLinkPanelProps): ReactNode {
  const t = useTranslate();
  const redeemed = useRef(false);

  async function submit({ password }: Credentials): Promise<undefined> {
    // If the first password is turned down, the link is already spent but the user is signed in.
    if (!redeemed.current) await redeemLink(isReset ? "recovery" : "email", tokenHash);
    redeemed.current = true;
    if (isReset) await changePassword(password);
    onLeave(isReset);
  }

  return (
    <Panel title={t(isReset ? m.newPassword : m.confirmAddress)}>
      <AuthForm action={isReset ? m.savePassword : m.confirmAddress} onSubmit={submit}>
        {isReset && <PasswordField label={m.newPassword} isNew />}
      </AuthForm>
      <Button onClick={() => onLeave(false)}>{t(m.signIn)}</Button>
    </Panel>
  );
}
