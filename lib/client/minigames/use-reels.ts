import { useEffect, useEffectEvent, useState } from "react";
import { matchOf, REELS } from "../../game/modes/minigames/slot/odds.ts";
import type { Spin } from "../../game/modes/minigames/slot/state.ts";
import { playCue } from "../audio/cue.ts";
import { hitScore, JACKPOT, SWEEP } from "../audio/scores/minigames.ts";

const FIRST_REEL_MS = 700;
const NEXT_REEL_MS = 450;
/** For the last reel, when the first two are alike. */
const SUSPENSE_MS = 1200;
/** A tap meant to stop a reel must not buy another spin. */
const REST_MS = 450;

export interface Reels {
  /** From the left. */
  stopped: number;
  /** The last reel has been seen for a moment. */
  ready: boolean;
  stopNext(): void;
}

/** Shows a spin that the host has already decided, one reel at a time. */
export function useReels(spin: Spin | null): Reels {
  const [reveal, setReveal] = useState({ id: spin?.id, step: REELS + 1 });
  const step = spin && spin.id !== reveal.id ? 0 : reveal.step;
  const line = spin?.stops.map(({ cardId }) => cardId) ?? [];

  function advance(): void {
    setReveal({ id: spin?.id, step: step + 1 });
    if (step < REELS) playCue(hitScore(step));
    // A stake that only comes back is no win, and gets no fanfare.
    if (spin && step === REELS - 1 && spin.prize > spin.stake) playCue(matchOf(line) === "triple" ? JACKPOT : SWEEP);
  }

  const delay = [FIRST_REEL_MS, NEXT_REEL_MS, line[0] === line[1] ? SUSPENSE_MS : NEXT_REEL_MS, REST_MS][step];
  const onTime = useEffectEvent(advance);
  useEffect(() => {
    if (step > REELS) return;
    const timer = setTimeout(() => onTime(), delay);
    return () => clearTimeout(timer);
  }, [step, delay]);

  return { stopped: Math.min(step, REELS), ready: step > REELS, stopNext: () => step < REELS && advance() };
}
