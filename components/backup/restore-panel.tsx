import { useMutation } from "@tanstack/react-query";
import { type ChangeEvent, type ReactNode, useRef, useState } from "react";
import { MAX_INPUT, readBackup, readBackupFile } from "@/lib/client/backup/format.ts";
import type { SavedGame } from "@/lib/client/backup/saved-game.ts";
import { useTranslate } from "@/lib/client/language.ts";
import { backupMessages as m } from "@/lib/i18n/backup/messages.ts";
import { Button } from "../ui/button.tsx";
import { FormField } from "../ui/field.tsx";
import { Panel } from "../ui/panel.tsx";
import { ProblemNotice } from "./problem-notice.tsx";
import { ScanDialog } from "./scan-dialog.tsx";

/** Reads a backup and changes nothing. */
export function RestorePanel({ onRead }: { onRead(game: SavedGame): void }): ReactNode {
  const t = useTranslate();
  const picker = useRef<HTMLInputElement>(null);
  const [scanning, setScanning] = useState(false);
  const [text, setText] = useState("");
  const { mutate: read, error } = useMutation({
    mutationFn: async (source: string | File) =>
      typeof source === "string" ? readBackup(source) : readBackupFile(source),
    onSuccess: onRead,
  });

  function pick({ target }: ChangeEvent<HTMLInputElement>): void {
    if (target.files?.[0]) read(target.files[0]);
    // So that the same file can be picked again.
    target.value = "";
  }

  function finishScan(game: SavedGame): void {
    setScanning(false);
    onRead(game);
  }

  return (
    <Panel title={t(m.restore)}>
      <p className="text-[13px] text-body">{t(m.restoreHelp)}</p>
      <div className="grid grid-cols-2 gap-2">
        <Button onClick={() => setScanning(true)}>{t(m.scan)}</Button>
        <Button onClick={() => picker.current?.click()}>{t(m.chooseFile)}</Button>
        <input ref={picker} type="file" hidden onChange={pick} />
      </div>
      <FormField label={t(m.paste)}>
        {(control) => (
          <textarea
            {...control}
            rows={3}
            spellCheck={false}
            autoComplete="off"
            value={text}
            onChange={({ target }) => setText(target.value)}
            onPaste={(event) => {
              // Refused before the browser spends seconds laying it out.
              const pasted = event.clipboardData.getData("text");
              if (pasted.length <= MAX_INPUT) return;
              event.preventDefault();
              read(pasted);
            }}
          />
        )}
      </FormField>
      <Button onClick={() => read(text)}>{t(m.readText)}</Button>
      <ProblemNotice error={error} />
      {scanning && <ScanDialog onRead={finishScan} onClose={() => setScanning(false)} />}
    </Panel>
  );
}
