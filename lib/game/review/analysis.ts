import { NODE_LIMIT } from "../battle/opponent.ts";
import { isOver, type Position, scoreOf } from "../battle/position.ts";
import { isRefusal } from "../core/refusal.ts";
import { solve } from "../solver/solve.ts";
import { type Valuation, viewedBy } from "./judgement.ts";

/** Null if the search reached its limit: a review never shows an estimate. */
export function valuePosition(position: Position, nodeLimit = NODE_LIMIT): Valuation | null {
  if (isOver(position)) return { score: scoreOf(position, 0) };
  const solution = solve(position, { nodeLimit });
  return isRefusal(solution) ? null : { score: viewedBy(position.turn, solution.value), best: solution.move };
}
