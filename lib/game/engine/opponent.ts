import type { Stream } from "../kernel/random.ts";
import { isRefusal, type Refusal } from "../kernel/refusal.ts";
import { emptyCells } from "./board.ts";
import { finalScore, isOver, legalMoves, type Move, type Position, scoreOf } from "./position.ts";
import { CLASSIC } from "./ruleset.ts";
import type { Solution, SolveOptions } from "./solver/solve.ts";
import { solve } from "./solver/solve.ts";
import { stanceMoves } from "./stances.ts";
import type { Style } from "./style.ts";

/** A limit in nodes and not in time, so that every host chooses the same move. */
export const NODE_LIMIT = 8_000_000;
/** Up to here a search takes about a millisecond, and is not worth handing over. */
const SHORT_SEARCH_CELLS = 6;

/** How every host searches for a move. Where no battle is drawn, a long search needs only to find a win, unless it is `exact`. */
export function moveSearchOf({ board, ruleset = CLASSIC }: Position, exact = false): SolveOptions {
  const outcomeOnly = !exact && ruleset.tieBreak !== "draw" && emptyCells(board).length > SHORT_SEARCH_CELLS;
  return { nodeLimit: NODE_LIMIT, outcomeOnly };
}

/** A best move. An exact search adds the mover's final score. */
export type FoundMove = Move & { value?: number };

/** Nothing if the search reached its limit. */
export function foundIn(solution: Solution | Refusal<string>, exact = false): FoundMove | undefined {
  if (isRefusal(solution)) return undefined;
  return exact ? { ...solution.move, value: solution.value } : solution.move;
}

export function bestMove(position: Position, exact = false): FoundMove | undefined {
  return foundIn(solve(position, moveSearchOf(position, exact)), exact);
}

export interface SearchHost {
  /** Answers in place of a long search, which `applyWithSearch` has run off the host's thread. */
  bestMove?(position: Position, exact?: boolean): FoundMove | undefined;
}

/** Side 0's final score under best play, for a rule that `thinks`. Nothing if the search reached its limit. */
export function provenScore(position: Position, host: SearchHost = {}): number | undefined {
  if (isOver(position)) return finalScore(position, 0);
  const value = (host.bestMove ?? bestMove)(position, true)?.value;
  return value === undefined || position.turn === 0 ? value : scoreOf(position, 0) + scoreOf(position, 1) - value;
}

export function opponentMove(
  position: Position,
  { stance, mistakePercent, exactFrom = 0 }: Style,
  stream: Stream,
  host: SearchHost = {},
): Move {
  if (stream.below(100) < mistakePercent) return stream.pick(legalMoves(position));
  const empty = emptyCells(position.board).length;
  const search = (empty > SHORT_SEARCH_CELLS && host.bestMove) || bestMove;
  return (empty <= exactFrom && search(position)) || stream.pick(stanceMoves(position, stance));
}
