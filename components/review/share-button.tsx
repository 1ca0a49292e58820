import { useMutation } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { useTranslate } from "@/lib/client/language.ts";
import { reviewPath } from "@/lib/client/review/address.ts";
import type { Finished } from "@/lib/game/systems/review/replay.ts";
import { reviewMessages as m } from "@/lib/i18n/review/messages.ts";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Notice } from "../ui/notice.tsx";

function LinkToCopy({ battle }: { battle: Finished }): ReactNode {
  const t = useTranslate();
  const address = location.origin + reviewPath(battle);
  const copy = useMutation({ mutationFn: () => navigator.clipboard.writeText(address) });
  return (
    <>
      <p>{t(m.shareNote)}</p>
      <textarea
        readOnly
        rows={4}
        aria-label={t(m.link)}
        value={address}
        onFocus={(event) => event.target.select()}
        className="resize-none rounded-sm border bg-soft p-2 text-xs break-all"
      />
      <Button look="primary" onClick={() => copy.mutate()}>
        {t(m.copy)}
      </Button>
      {copy.isSuccess && <Notice tone="success">{t(m.copied)}</Notice>}
      {copy.isError && <Notice tone="warning">{t(m.copyFailed)}</Notice>}
    </>
  );
}

export function ShareButton({ battle }: { battle: Finished }): ReactNode {
  const t = useTranslate();
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button onClick={() => setOpen(true)}>{t(m.share)}</Button>
      {open && (
        <Dialog title={t(m.share)} onClose={() => setOpen(false)}>
          <LinkToCopy battle={battle} />
        </Dialog>
      )}
    </>
  );
}
