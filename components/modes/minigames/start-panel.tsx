import type { ReactNode } from "react";
import { useCue } from "@/lib/client/audio/cue.ts";
import { JINGLES } from "@/lib/client/audio/scores/battle.ts";
import { useTranslate } from "@/lib/client/language.ts";
import { useKeys } from "@/lib/client/minigames/use-keys.ts";
import type { Config } from "@/lib/game/kernel/definition.ts";
import type { Minigame } from "@/lib/game/modes/minigames/games.ts";
import { isMinigameOpen } from "@/lib/game/modes/minigames/results.ts";
import type { MinigameResult } from "@/lib/game/modes/minigames/state.ts";
import { minigameMessages as m } from "@/lib/i18n/minigames/messages.ts";
import { frameMessages } from "@/lib/i18n/shell/frame.ts";
import { Button } from "../../ui/button.tsx";
import { classes } from "../../ui/classes.ts";
import { Notice } from "../../ui/notice.tsx";
import { PlayStage } from "../../ui/play-layout.tsx";
import { Cover } from "./cover.tsx";

function Verdict({ result: { cleared, score, isBest, paid, capped } }: { result: MinigameResult }): ReactNode {
  const t = useTranslate();
  useCue(JINGLES[cleared ? "win" : "draw"]);
  return (
    <div
      role="status"
      data-testid="result"
      className={classes(
        "flex animate-rise flex-col items-center gap-1 p-3 short:gap-0 short:p-2 text-center text-canvas",
        cleared ? "bg-accent-deep" : "bg-ink",
      )}
    >
      <h2 className="text-xl font-bold uppercase">
        {t(cleared ? m.cleared : m.over)} +{t(frameMessages.sns, { amount: paid })}
      </h2>
      <p className="animate-cheer text-4xl font-extrabold short:text-3xl">{t(m.points, { score })}</p>
      {isBest && <p className="rounded-sm bg-warning px-2 font-bold text-ink">{t(m.newBest)}</p>}
      {capped && <p className="text-xs">{t(m.capped)}</p>}
    </div>
  );
}

interface StartPanelProps {
  config: Config;
  id: Minigame;
  /** Of the run that has just ended. */
  result: MinigameResult | undefined;
  busy: boolean;
  onStart(): void;
  /** A key to the game's pieces, shown until there is a result. */
  children?: ReactNode;
}

export function StartPanel({ config, id, result, busy, onStart, children }: StartPanelProps): ReactNode {
  const t = useTranslate();
  const open = isMinigameOpen(config, id);
  useKeys(open && !busy ? { Enter: onStart } : {});
  return (
    <>
      <PlayStage>
        <div className="play-group grow-0! gap-0!">
          <Cover config={config} id={id} lively />
          {result && <Verdict result={result} />}
        </div>
        {!result && children}
      </PlayStage>
      {open ? (
        <Button
          look="primary"
          className="min-h-14 text-base! short:min-h-12 sideways:mt-auto"
          disabled={busy}
          onClick={onStart}
        >
          {t(result ? m.again : m.start)}
        </Button>
      ) : (
        <Notice tone="warning">{t(m.closed)}</Notice>
      )}
    </>
  );
}
