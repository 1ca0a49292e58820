import { NODE_LIMIT } from "../../engine/opponent.ts";
import { finalScore, isOver, type Position } from "../../engine/position.ts";
import { solve } from "../../engine/solver/solve.ts";
import { isRefusal } from "../../kernel/refusal.ts";
import { type Valuation, viewedBy } from "./judgement.ts";

/** Null if the search reached its limit: a review never shows an estimate. */
export function valuePosition(position: Position, nodeLimit = NODE_LIMIT): Valuation | null {
  if (isOver(position)) return { score: finalScore(position, 0) };
  const solution = solve(position, { nodeLimit });
  return isRefusal(solution) ? null : { score: viewedBy(position.turn, solution.value), best: solution.move };
}
