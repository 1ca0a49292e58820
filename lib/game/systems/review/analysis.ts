import type { Owner } from "../../engine/board.ts";
import { NODE_LIMIT } from "../../engine/opponent.ts";
import { finalScore, isOver, legalMoves, type Move, type Position, playLegal, scoreOf } from "../../engine/position.ts";
import { Search } from "../../engine/solver/search.ts";
import { solve, type ValuedMove } from "../../engine/solver/solve.ts";
import { isRefusal } from "../../kernel/refusal.ts";
import { type Valuation, viewedBy } from "./judgement.ts";

/** Of the moves that are as good as this one, the one that takes most cards at once: its point is the easiest to see. */
function plainest(position: Position, { move, value }: ValuedMove, nodeLimit: number): Move {
  const heldAfter = (each: Move): number => scoreOf(playLegal(position, each).after, position.turn);
  const held = heldAfter(move);
  const greedier = legalMoves(position).filter((each) => heldAfter(each) > held);
  if (greedier.length === 0) return move;
  const search = new Search(position, { nodeLimit });
  const found = greedier.sort((a, b) => heldAfter(b) - heldAfter(a)).find((each) => search.reachesWith(each, value));
  return found && !search.exhausted ? found : move;
}

/** Null if the search reached its limit: a review never shows an estimate. */
export function valuePosition(position: Position, nodeLimit = NODE_LIMIT): Valuation | null {
  if (isOver(position)) return { score: finalScore(position, 0) };
  const solution = solve(position, { nodeLimit });
  if (isRefusal(solution)) return null;
  return { score: viewedBy(position.turn, solution.value), best: plainest(position, solution, nodeLimit) };
}

/** Best play by both sides to the end, and `owner`'s final score by it. Null if a search reached its limit. */
export function bestPlay(
  position: Position,
  owner: Owner,
  nodeLimit = NODE_LIMIT,
): { moves: Move[]; score: number } | null {
  if (isOver(position)) return { moves: [], score: finalScore(position, owner) };
  const best = valuePosition(position, nodeLimit)?.best;
  const rest = best && bestPlay(playLegal(position, best).after, owner, nodeLimit);
  return best && rest ? { moves: [best, ...rest.moves], score: rest.score } : null;
}
