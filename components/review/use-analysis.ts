import { useValuations, type Valuations } from "@/lib/client/review/valuations.ts";
import type { Position } from "@/lib/game/engine/position.ts";
import type { Fighter } from "@/lib/game/systems/cards/catalogue.ts";
import { type Judgement, judgeMoves } from "@/lib/game/systems/review/judgement.ts";
import { type Played, positionsOf } from "@/lib/game/systems/review/replay.ts";

/** `positions`, `values` and `scores` start at the opening. `judgements` has one entry fewer: a move leads to each. */
export interface Analysis extends Valuations {
  replay: Played;
  positions: Position<Fighter>[];
  scores: (number | undefined)[];
  judgements: (Judgement | undefined)[];
}

export function useAnalysis(replay: Played): Analysis {
  const positions = positionsOf(replay);
  const valuations = useValuations(positions);
  const scores = valuations.values.map((value) => value?.score);
  return { ...valuations, replay, positions, scores, judgements: judgeMoves(positions, scores) };
}
