import type { Owner } from "../../engine/board.ts";
import { DECK_SIZE } from "../../engine/card.ts";
import type { Move, Position } from "../../engine/position.ts";

/** The two scores add up to this. */
export const POINTS = 2 * DECK_SIZE;

export type Prospect = "win" | "draw" | "loss";

export interface Valuation {
  /** Side 0's final score under best play by both sides, with half a point won or lost in a tie-break. */
  score: number;
  /** A move that keeps it. A full board has none. */
  best?: Move;
}

/** A blunder changes the result under best play. A slip gives points away and leaves the result as it was. */
export type MoveGrade = "best" | "slip" | "blunder";

export interface Judgement {
  grade: MoveGrade;
  mover: Owner;
  /** The mover's final score under best play, had they played the best move and after the one that they did play. */
  before: number;
  after: number;
}

/** What settled a battle. `move` counts from 1. */
export type TurningPoint =
  | { kind: "losingMove" | "missedWin"; side: Owner; move: number }
  | { kind: "lostDeal"; side: Owner }
  | { kind: "even" };

/** Turns side 0's score into `owner`'s, and back. */
export function viewedBy(owner: Owner, score: number): number {
  return owner === 0 ? score : POINTS - score;
}

/** Whether a score is a level one that the tie-break decides. */
export function restsOnTieBreak(score: number): boolean {
  return !Number.isInteger(score);
}

/** A score as it is shown: in cards, without the tie-break's half point. */
export function cardsOf(score: number): number {
  return restsOnTieBreak(score) ? DECK_SIZE : score;
}

export function prospectOf(score: number): Prospect {
  return score > DECK_SIZE ? "win" : score < DECK_SIZE ? "loss" : "draw";
}

/** One for each move, given a score for each position. A move is judged once the scores on both sides of it are known. */
export function judgeMoves(
  positions: readonly Position[],
  scores: readonly (number | undefined)[],
): (Judgement | undefined)[] {
  return positions.slice(0, -1).map(({ turn: mover }, index) => {
    const [from, to] = [scores[index], scores[index + 1]];
    if (from === undefined || to === undefined) return undefined;
    const [before, after] = [viewedBy(mover, from), viewedBy(mover, to)];
    const grade = after === before ? "best" : prospectOf(after) === prospectOf(before) ? "slip" : "blunder";
    return { grade, mover, before, after };
  });
}

/**
 * Of a battle that ends with side 0 on `finalScore` under best play: the loser's last blunder, or in a draw the last
 * win that was let go, the player's before the rival's. Nothing while a move that could be the one is unjudged.
 */
export function turningPoint(
  judgements: readonly (Judgement | undefined)[],
  finalScore: number,
): TurningPoint | undefined {
  const prospect = prospectOf(finalScore);
  const drawn = prospect === "draw";
  const loser = prospect === "win" ? 1 : 0;
  const suspects: Owner[] = drawn ? [0, 1] : [loser];
  for (const side of suspects) {
    const isCulprit = ({ mover, grade, before }: Judgement): boolean =>
      mover === side && grade === "blunder" && (!drawn || prospectOf(before) === "win");
    const index = judgements.findLastIndex((judgement) => !judgement || isCulprit(judgement));
    if (index >= 0) return judgements[index] && { kind: drawn ? "missedWin" : "losingMove", side, move: index + 1 };
  }
  return drawn ? { kind: "even" } : { kind: "lostDeal", side: loser };
}
