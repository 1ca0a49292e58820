import { useState } from "react";
import { useCue } from "@/lib/client/audio/cue.ts";
import type { Score } from "@/lib/client/audio/score.ts";
import { COUNTER, flipScore, JINGLES, PLACE, RULE_SCORES } from "@/lib/client/audio/scores/battle.ts";
import type { Battle } from "@/lib/game/systems/battle/state.ts";
import type { Frame } from "./frames.ts";

export function soundOf({ last }: Frame): Score {
  const flips = last?.flips ?? [];
  const flip = flips.at(-1);
  if (!flip) return PLACE;
  if (flip.rule) return RULE_SCORES[flip.rule];
  return flip.kind === "counter" ? COUNTER : flipScore(flips.length - 1);
}

/** Plays as the result is shown, unless the battle was over before this screen opened. Says whether it is such news. */
export function useJingle(battle: Battle, shown: Battle["result"]): boolean {
  const [wasOver] = useState(battle.result !== null);
  useCue(shown && !wasOver ? JINGLES[shown.outcome] : undefined);
  return !wasOver;
}
