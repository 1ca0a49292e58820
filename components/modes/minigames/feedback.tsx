import { type ReactNode, useEffect } from "react";
import { playCue } from "@/lib/client/audio/cue.ts";
import { hitScore, SLIP } from "@/lib/client/audio/scores/minigames.ts";
import { useTranslate } from "@/lib/client/language.ts";
import { multiplierOf, type Touch } from "@/lib/game/modes/minigames/combo.ts";
import { minigameMessages as m } from "@/lib/i18n/minigames/messages.ts";
import { classes } from "../../ui/classes.ts";

const SHOWN_TICKS = 30;

/** Sounds a tap and shows its points, over the positioned element that holds it. */
function Points({ touch: { good, points }, combo }: { touch: Touch; combo: number }): ReactNode {
  useEffect(() => void playCue(good ? hitScore(combo) : SLIP), []);
  return (
    <span
      aria-hidden
      className={classes(
        "pointer-events-none absolute inset-0 z-10 grid place-items-center border-4",
        good ? "border-success" : "animate-shake border-danger",
      )}
    >
      <span
        className={classes(
          "minigame-float px-1.5 text-xl font-extrabold whitespace-nowrap text-canvas",
          good ? "bg-success-deep" : "bg-danger-deep",
        )}
      >
        {good ? `+${points}` : `× ${points || ""}`}
      </span>
    </span>
  );
}

interface TouchMarkProps {
  world: { touch: Touch | null; combo: number };
  cell: number;
  tick: number;
}

export function TouchMark({ world: { touch, combo }, cell, tick }: TouchMarkProps): ReactNode {
  return (
    touch?.cell === cell && tick - touch.tick < SHOWN_TICKS && <Points key={touch.tick} touch={touch} combo={combo} />
  );
}

export function ComboMeter({ combo }: { combo: number }): ReactNode {
  const t = useTranslate();
  const multiplier = multiplierOf(combo);
  return (
    <p className="flex items-center justify-between text-[13px] font-bold">
      {t(m.combo, { combo })}
      <span
        key={multiplier}
        className={classes("animate-cheer rounded-sm px-2 text-lg", multiplier > 1 ? "bg-warning" : "bg-card")}
      >
        ×{multiplier}
      </span>
    </p>
  );
}
