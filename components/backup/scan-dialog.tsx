import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from "react";
import { readPile } from "@/lib/client/backup/format.ts";
import { FrameSorter, findFrames } from "@/lib/client/backup/frames.ts";
import type { SavedGame } from "@/lib/client/backup/saved-game.ts";
import { useTranslate } from "@/lib/client/language.ts";
import { backupMessages as m } from "@/lib/i18n/backup/messages.ts";
import { Dialog } from "../ui/dialog.tsx";
import { Gauge } from "../ui/gauge.tsx";
import { Notice } from "../ui/notice.tsx";
import { ProblemNotice } from "./problem-notice.tsx";

export function ScanDialog({ onRead, onClose }: { onRead(game: SavedGame): void; onClose(): void }): ReactNode {
  const t = useTranslate();
  const video = useRef<HTMLVideoElement>(null);
  const [sorter] = useState(() => new FrameSorter());
  const [progress, setProgress] = useState<{ found: number; count: number; mixed: boolean }>();
  const [codeProblem, setCodeProblem] = useState<Error | null>(null);
  const [cameraProblem, setCameraProblem] = useState<Error | null>(null);

  const take = useEffectEvent((text: string) => {
    try {
      for (const frame of findFrames(text)) {
        const pile = sorter.add(frame);
        const { size, count } = sorter.fullest();
        setProgress({ found: size, count, mixed: sorter.backups > 1 });
        setCodeProblem(null);
        if (pile === sorter.fullest() && size === count) onRead(readPile(pile));
      }
    } catch (error) {
      setCodeProblem(error as Error);
    }
  });

  useEffect(() => {
    const leaving = new AbortController();
    import("@/lib/client/backup/camera.ts")
      .then(({ scan }) =>
        video.current && !leaving.signal.aborted ? scan(video.current, take, leaving.signal) : undefined,
      )
      .catch(setCameraProblem);
    return () => leaving.abort();
  }, []);

  const status = progress ? t(m.scanned, { found: progress.found, count: progress.count }) : t(m.scanHelp);
  return (
    <Dialog title={t(m.scan)} onClose={onClose}>
      {!cameraProblem && (
        <>
          <video
            ref={video}
            autoPlay
            muted
            playsInline
            className="aspect-square max-h-[50dvh] w-full bg-ink object-cover"
          />
          <Gauge label={status} value={progress?.found ?? 0} max={progress?.count ?? 1} />
          <p role="status">{status}</p>
          {progress?.mixed && <Notice tone="warning">{t(m.foreignFrame)}</Notice>}
        </>
      )}
      <ProblemNotice error={cameraProblem ?? codeProblem} />
    </Dialog>
  );
}
