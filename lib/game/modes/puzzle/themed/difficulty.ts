import { emptyCells } from "../../../engine/board.ts";
import { legalMoves, type Move, type Position, playLegal, scoreOf } from "../../../engine/position.ts";
import type { Config } from "../../../kernel/definition.ts";
import { bestOf } from "../../../kernel/lists.ts";
import { sameMove } from "../make.ts";
import { FEWEST_EMPTY } from "./deal.ts";

export const MOST_LURES = 6;
export const MOST_DEPTH = 3;

export interface Difficulty {
  empty: number;
  /** Wrong moves that gain more cards at once than any answer does. */
  lures: number;
  /** How many moves ahead counting cards picks out the answers: 1, 2, or `MOST_DEPTH` for any more. */
  depth: number;
}

export type EstimateWeights = Config["themedPuzzles"]["estimate"];

function scoreAfterReply(position: Position): number {
  const scores = legalMoves(position).map((reply) => scoreOf(playLegal(position, reply).after, 0));
  return position.turn === 0 ? Math.max(...scores) : Math.min(...scores);
}

export function difficultyOf(position: Position, answers: Move[]): Difficulty {
  const options = legalMoves(position).map((move) => ({
    wins: answers.some((answer) => sameMove(answer, move)),
    after: playLegal(position, move).after,
  }));
  const isShownBy = (count: (after: Position) => number): boolean =>
    bestOf(options, ({ after }) => count(after)).every(({ wins }) => wins);
  const gained = Math.max(...options.flatMap(({ wins, after }) => (wins ? scoreOf(after, 0) : [])));
  return {
    empty: emptyCells(position.board).length,
    lures: options.filter(({ after }) => scoreOf(after, 0) > gained).length,
    depth: isShownBy((after) => scoreOf(after, 0)) ? 1 : isShownBy(scoreAfterReply) ? 2 : MOST_DEPTH,
  };
}

/** An estimate from the position alone: no player's result feeds into it. */
export function estimateRating({ empty, lures, depth }: Difficulty, weights: EstimateWeights): number {
  const { base, perSquare, perLure, perDepth } = weights;
  return base + perSquare * (empty - FEWEST_EMPTY) + perLure * Math.min(lures, MOST_LURES) + perDepth * (depth - 1);
}
