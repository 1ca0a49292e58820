import { useMutation } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { writeBackup } from "@/lib/client/backup/format.ts";
import { postponeNudge } from "@/lib/client/backup/nudge.ts";
import type { SavedGame } from "@/lib/client/backup/saved-game.ts";
import { download } from "@/lib/client/download.ts";
import { useTranslate } from "@/lib/client/language.ts";
import { backupMessages as m } from "@/lib/i18n/backup/messages.ts";
import { Button } from "../ui/button.tsx";
import { FormField } from "../ui/field.tsx";
import { Notice } from "../ui/notice.tsx";
import { Panel } from "../ui/panel.tsx";
import { GameTable } from "./game-table.tsx";
import { ProblemNotice } from "./problem-notice.tsx";
import { QrDialog } from "./qr-dialog.tsx";

type Way = "qr" | "file" | "text";

/** What the screen has left to show. */
type Shown = "qr" | "saved" | "copied" | "byHand";

async function copy(text: string): Promise<Shown> {
  try {
    await navigator.clipboard.writeText(text);
    return "copied";
  } catch {
    // Denied, or plain HTTP.
    return "byHand";
  }
}

async function backUp(game: SavedGame, way: Way): Promise<{ shown: Shown; frames: string[] }> {
  const frames = writeBackup(game);
  // Showing a code does not mean that anyone has scanned it, so the nudge stays.
  if (way === "qr") return { shown: "qr", frames };
  postponeNudge(game.state);
  if (way === "text") return { shown: await copy(frames.join("\n")), frames };
  // The Swedish way is year-month-day, in the device's time zone.
  download(`snshero-backup-${new Date().toLocaleDateString("sv")}.txt`, `${frames.join("\n")}\n`, "text/plain");
  return { shown: "saved", frames };
}

export function MakePanel({ game }: { game: SavedGame }): ReactNode {
  const t = useTranslate();
  const { mutate, data, error, reset } = useMutation({ mutationFn: (way: Way) => backUp(game, way) });
  return (
    <Panel title={t(m.backUp)}>
      <GameTable columns={[{ title: t(m.here), game }]} />
      <div className="grid grid-cols-2 gap-2">
        <Button look="primary" className="col-span-2" onClick={() => mutate("qr")}>
          {t(m.showQr)}
        </Button>
        <Button onClick={() => mutate("file")}>{t(m.download)}</Button>
        <Button onClick={() => mutate("text")}>{t(m.copy)}</Button>
      </div>
      <ProblemNotice error={error} />
      {data?.shown === "qr" && <QrDialog frames={data.frames} onClose={reset} />}
      {(data?.shown === "saved" || data?.shown === "copied") && <Notice tone="success">{t(m[data.shown])}</Notice>}
      {data?.shown === "byHand" && (
        <FormField label={t(m.copyByHand)}>
          {(control) => (
            <textarea
              {...control}
              readOnly
              rows={4}
              value={data.frames.join("\n")}
              onFocus={({ target }) => target.select()}
            />
          )}
        </FormField>
      )}
    </Panel>
  );
}
