import { type ReactNode, useState } from "react";
import { requestPasswordReset, signIn, signUp } from "@/lib/client/account/auth.ts";
import { useTranslate } from "@/lib/client/language.ts";
import type { Localized } from "@/lib/game/kernel/locale.ts";
import { accountMessages as m } from "@/lib/i18n/account/messages.ts";
import { Button } from "../ui/button.tsx";
import { Panel } from "../ui/panel.tsx";
import { AuthForm, type Credentials, EmailField, PasswordField } from "./auth-form.tsx";

const MODES = ["signIn", "signUp", "forgot"] as const;
type Mode = (typeof MODES)[number];

interface SignInPanelProps {
  startWith: Mode;
  /** What a sign-up asks for besides. */
  signUpFields?: ReactNode;
  onSignedIn?(): Promise<void>;
}

export function SignInPanel({ startWith, signUpFields, onSignedIn }: SignInPanelProps): ReactNode {
  const t = useTranslate();
  const [mode, setMode] = useState(startWith);

  async function submit({ email, password, nickname }: Credentials): Promise<Localized | undefined> {
    if (mode === "forgot") return requestPasswordReset(email).then(() => m.linkSent);
    if (mode === "signIn") await signIn(email, password);
    else if (!(await signUp(email, password, nickname))) return m.confirmSent;
    await onSignedIn?.();
  }

  return (
    <Panel title={t(m[mode])}>
      <AuthForm key={mode} action={mode === "forgot" ? m.sendLink : m[mode]} onSubmit={submit}>
        <EmailField />
        {mode !== "forgot" && <PasswordField label={m.password} isNew={mode === "signUp"} />}
        {mode === "signUp" && signUpFields}
      </AuthForm>
      <div className="grid grid-cols-2 gap-2 border-t pt-3">
        {MODES.filter((other) => other !== mode).map((other) => (
          <Button key={other} onClick={() => setMode(other)}>
            {t(m[other])}
          </Button>
        ))}
      </div>
    </Panel>
  );
}
