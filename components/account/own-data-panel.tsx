import { useMutation } from "@tanstack/react-query";
import { type ReactNode, type SubmitEvent, useState } from "react";
import { deleteAccount, exportAccount } from "@/lib/client/account/own-data.ts";
import { download } from "@/lib/client/download.ts";
import { useTranslate } from "@/lib/client/language.ts";
import { ownDataMessages as m } from "@/lib/i18n/profile.ts";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { TextField } from "../ui/field.tsx";
import { ErrorNotice } from "../ui/notice.tsx";
import { Panel } from "../ui/panel.tsx";

interface OwnDataProps {
  email: string;
  onDeleted(): void;
}

function DeleteDialog({ email, onDeleted, onClose }: OwnDataProps & { onClose(): void }): ReactNode {
  const t = useTranslate();
  const [typed, setTyped] = useState("");
  const { mutate, isPending, error } = useMutation({
    mutationFn: (address: string) => deleteAccount(address, onDeleted),
  });

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    mutate(typed);
  }

  return (
    <Dialog title={t(m.deleteAccount)} onClose={onClose}>
      <form onSubmit={submit} className="flex flex-col gap-3">
        <p>{t(m.deleteWarning)}</p>
        <TextField
          label={t(m.typeEmail, { email })}
          type="email"
          required
          autoComplete="off"
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
        />
        <Button type="submit" look="danger" disabled={isPending}>
          {t(m.deleteForGood)}
        </Button>
        <ErrorNotice error={error} />
      </form>
    </Dialog>
  );
}

export function OwnDataPanel(props: OwnDataProps): ReactNode {
  const t = useTranslate();
  const [deleting, setDeleting] = useState(false);
  const exported = useMutation({
    mutationFn: async () => download("snshero-account.json", await exportAccount(), "application/json"),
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
