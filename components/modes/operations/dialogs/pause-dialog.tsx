import { type ReactNode, useState } from "react";
import { useTranslate } from "@/lib/client/language.ts";
import { menuMessages as m } from "@/lib/i18n/operations/field.ts";
import { Button, ButtonLink } from "../../../ui/button.tsx";
import { Confirm, Dialog } from "../../../ui/dialog.tsx";

interface PauseProps {
  isFree: boolean;
  onAbandon(): void;
  onClose(): void;
}

export function PauseDialog({ isFree, onAbandon, onClose }: PauseProps): ReactNode {
  const t = useTranslate();
  const [isAsking, setAsking] = useState(false);
  if (isAsking)
    return (
      <Confirm title={t(m.abandon)} onClose={() => setAsking(false)} onConfirm={onAbandon}>
        {t(isFree ? m.abandonFree : m.abandonCosts)}
      </Confirm>
    );
  return (
    <Dialog title={t(m.paused)} onClose={onClose}>
      <p className="text-[13px] text-body">{t(m.howToPlay)}</p>
      <Button look="primary" onClick={onClose}>
        {t(m.resume)}
      </Button>
      <div className="grid grid-cols-2 gap-2">
        <ButtonLink href="/">{t(m.leave)}</ButtonLink>
        <Button look="danger" onClick={() => setAsking(true)}>
          {t(m.abandon)}
        </Button>
      </div>
    </Dialog>
  );
}
