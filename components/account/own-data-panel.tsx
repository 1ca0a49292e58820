import { useMutation } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { deleteAccount, exportAccount } from "@/lib/client/account/own-data.ts";
import { download } from "@/lib/client/download.ts";
import { useTranslate } from "@/lib/client/language.ts";
import { accountMessages } from "@/lib/i18n/account/messages.ts";
import { ownDataMessages as m } from "@/lib/i18n/profile/messages.ts";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { ErrorNotice } from "../ui/notice.tsx";
import { Panel } from "../ui/panel.tsx";
import { AuthForm, type Credentials, PasswordField } from "./auth-form.tsx";

interface OwnDataProps {
  email: string;
  onDeleted(): void;
}

function DeleteDialog({ email, onDeleted, onClose }: OwnDataProps & { onClose(): void }): ReactNode {
  const t = useTranslate();

  async function submit({ password }: Credentials): Promise<undefined> {
    await deleteAccount(email, password, onDeleted);
  }

  return (
    <Dialog title={t(m.deleteAccount)} onClose={onClose}>
      <AuthForm action={m.deleteForGood} look="danger" onSubmit={submit}>
        <p>{t(m.deleteWarning)}</p>
        <p className="font-medium wrap-anywhere">{t(m.typePassword, { email })}</p>
        <PasswordField label={accountMessages.password} isNew={false} />
      </AuthForm>
    </Dialog>
  );
}

export function OwnDataPanel({ accountId, ...props }: OwnDataProps & { accountId: string }): ReactNode {
  const t = useTranslate();
  const [deleting, setDeleting] = useState(false);
  const exported = useMutation({
    mutationFn: async () => download("snshero-account.json", await exportAccount(accountId), "application/json"),
  });
  return (
    <Panel title={t(m.title)}>
      <p className="text-[13px] text-body">{t(m.intro)}</p>
      <Button disabled={exported.isPending} onClick={() => exported.mutate()}>
        {t(m.exportAll)}
      </Button>
      <ErrorNotice error={exported.error} />
      <Button look="danger" onClick={() => setDeleting(true)}>
        {t(m.deleteAccount)}
      </Button>
      {deleting && <DeleteDialog {...props} onClose={() => setDeleting(false)} />}
    </Panel>
  );
}
