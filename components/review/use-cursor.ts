import { useSearchParams } from "next/navigation";
import { useEffect, useEffectEvent, useState } from "react";
import { playCue } from "@/lib/client/audio/cue.ts";
import { MOVE_PARAMETER } from "@/lib/client/review/address.ts";
import type { Move } from "@/lib/game/engine/position.ts";
import { clamp } from "@/lib/game/kernel/lists.ts";
import { type Played, upTo } from "@/lib/game/systems/review/replay.ts";
import { type Frame, lastFrameOf } from "../battle/frames.ts";
import { soundOf } from "../battle/sounds.ts";

export interface Cursor {
  /** How many moves are on the board. */
  step: number;
  /** Shown in place of the last of them. */
  instead: Move | undefined;
  frame: Frame;
  go(step: number, instead?: Move): void;
}

function frameAt(replay: Played, step: number, instead: Move | undefined): Frame {
  return lastFrameOf(instead ? upTo(replay, step - 1, instead) : upTo(replay, step));
}

/** Where a review stands. The arrow keys, Home and End move it too. */
export function useCursor(replay: Played): Cursor {
  const end = replay.moves.length;
  const asked = Number(useSearchParams().get(MOVE_PARAMETER));
  const start = Number.isInteger(asked) ? clamp(asked, 0, end) : 0;
  const [{ step, instead }, setPlace] = useState<{ step: number; instead?: Move }>({ step: start });

  function go(to: number, move?: Move): void {
    if (to < 0 || to > end || (to === step && move === instead)) return;
    setPlace({ step: to, instead: move });
    playCue(soundOf(frameAt(replay, to, move)));
  }

  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const targets: Record<string, number> = { ArrowLeft: step - 1, ArrowRight: step + 1, Home: 0, End: end };
    const target = targets[event.key];
    const isTaken = event.target instanceof Element && event.target.closest("select, dialog");
    if (target === undefined || isTaken || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    go(target);
  });
  useEffect(() => {
    window.addEventListener("keydown", onKey);
    return () => window.removeEventListener("keydown", onKey);
  }, []);

  return { step, instead, frame: frameAt(replay, step, instead), go };
}
