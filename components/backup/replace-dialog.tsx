import type { ReactNode } from "react";
import { type GuestSlots, type Replacement, useReplace } from "@/lib/client/backup/queries.ts";
import { useTranslate } from "@/lib/client/language.ts";
import { backupMessages as m } from "@/lib/i18n/backup/messages.ts";
import { frameMessages } from "@/lib/i18n/shell/frame.ts";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { ErrorNotice, Notice } from "../ui/notice.tsx";
import { type GameColumn, GameTable } from "./game-table.tsx";

interface ReplaceProps {
  replacement: Replacement;
  slots: GuestSlots;
  onDone(): void;
  onClose(): void;
}

/** Shows what goes beside what comes, and asks. */
export function ReplaceDialog({ replacement, slots: { current, replaced }, onDone, onClose }: ReplaceProps): ReactNode {
  const t = useTranslate();
  const { mutate, isPending, error } = useReplace();
  const title = t(m[replacement.kind]);
  const columns: GameColumn[] = [{ title: t(m.here), game: current?.game }];
  if (replacement.kind === "restore") columns.push({ title: t(m.theBackup), game: replacement.game });
  if (replacement.kind === "undo") columns.push({ title: t(m.setAside), game: replaced?.game });
  const dropsOlder = current && replaced && replacement.kind !== "undo";

  return (
    <Dialog title={title} onClose={onClose}>
      {replacement.kind === "anew" ? <p>{t(m.anewHelp)}</p> : <GameTable columns={columns} />}
      {current && <p className="text-[13px] text-body">{t(m.keptForUndo)}</p>}
      {dropsOlder && <Notice tone="warning">{t(m.dropsOlder)}</Notice>}
      <ErrorNotice error={error} />
      <div className="grid grid-cols-2 gap-2">
        <Button onClick={onClose}>{t(frameMessages.cancel)}</Button>
        <Button look="danger" disabled={isPending} onClick={() => mutate(replacement, { onSuccess: onDone })}>
          {title}
        </Button>
      </div>
    </Dialog>
  );
}
