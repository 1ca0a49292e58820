import { expose } from "comlink";
import type { Move, Position } from "../../game/engine/position.ts";
import type { Fighter } from "../../game/systems/cards/catalogue.ts";
import { valuePosition } from "../../game/systems/review/analysis.ts";
import type { Valuation } from "../../game/systems/review/judgement.ts";
import { type MoveVerdict, moveVerdict } from "../../game/systems/review/verdict.ts";

function examine(
  position: Position<Fighter>,
  move?: Move,
): { valuation?: Valuation | null; verdict?: MoveVerdict | null } {
  return move ? { verdict: moveVerdict(position, move) } : { valuation: valuePosition(position) };
}
export type Examine = typeof examine;

expose(examine);
