import { bestOf } from "../../kernel/lists.ts";
import { type OwnReplay, ownChoices } from "./authorship.ts";
import { type Judgement, judgeMoves, prospectOf } from "./judgement.ts";
import { positionsOf } from "./replay.ts";

/** Side 0's score under best play at the opening and after each move. Null where the search reached its limit. */
export type Scores = (number | null)[];

export interface Slip extends Judgement {
  /** The move's place in the replay, from 0. */
  index: number;
}

export interface Assessment {
  /** The player's score had both sides played their best from the deal, or from the position that was set up. */
  par: number | null;
  /** The final score or, if a side gave up, what best play would have made of it from there. */
  reached: number | null;
  /** The costliest move of the player's side, AUTO's included, and of the rival's. */
  slip: Slip | undefined;
  rivalSlip: Slip | undefined;
  /** The costliest of the moves that the player chose. */
  ownSlip: Slip | undefined;
  /** Of the moves that the player chose: how many could be judged, and how many of those were best. */
  accuracy: { judged: number; best: number };
  /** No position was too deep to search. */
  isWhole: boolean;
}

const RESULT_STEPS = { loss: 0, draw: 1, win: 2 };

/** The result counts before the points. Of equal slips the last is taken, since it is the easiest to see through. */
function costliest(judged: Slip[]): Slip | undefined {
  const slips = judged.filter(({ grade }) => grade !== "best");
  const gravest = bestOf(
    slips,
    ({ before, after }) => RESULT_STEPS[prospectOf(before)] - RESULT_STEPS[prospectOf(after)],
  );
  return bestOf(gravest, ({ before, after }) => before - after).at(-1);
}

export function assessBattle(battle: OwnReplay, scores: Scores): Assessment {
  const { replay } = battle;
  const start = replay.presetMoves ?? 0;
  const judged = judgeMoves(
    positionsOf(replay),
    scores.map((score) => score ?? undefined),
  ).flatMap((judgement, index) => (judgement && index >= start ? { ...judgement, index } : []));
  const choices = ownChoices(battle);
  const own = judged.filter(({ index }) => choices.includes(index));
  return {
    par: scores[start] ?? null,
    reached: scores.at(-1) ?? null,
    slip: costliest(judged.filter(({ mover }) => mover === 0)),
    rivalSlip: costliest(judged.filter(({ mover }) => mover === 1)),
    ownSlip: costliest(own),
    accuracy: { judged: own.length, best: own.filter(({ grade }) => grade === "best").length },
    isWhole: !scores.slice(start).includes(null),
  };
}
