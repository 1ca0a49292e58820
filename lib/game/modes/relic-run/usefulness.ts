import type { RelicRule } from "./relics/config.ts";
import { currentNode, type MapNode, type RelicRun } from "./state.ts";

type Stop = (node: MapNode) => boolean;

const isShop: Stop = ({ kind }) => kind === "shop";
/** The boss's fight ends the run, so nothing that is gained by it can be spent. */
const isFightOnTheWay: Stop = ({ kind }) => kind === "fight" || kind === "elite";

/** Whether some way on from `node` makes these stops in order. `row` is the one after the node's. */
function passes(run: RelicRun, row: number, node: MapNode | undefined, stops: Stop[]): boolean {
  const [stop, ...later] = stops;
  if (!stop) return true;
  const ahead = node?.next.flatMap((lane) => run.map[row]?.[lane] ?? []) ?? [];
  return ahead.some((next) => passes(run, row + 1, next, stop(next) ? later : stops));
}

/** Whether a relic that is gained in this room can still make a difference. Relics act only in fights. */
export function isOfUse(run: RelicRun, { hook, effect }: RelicRule): boolean {
  const needs = effect === "gold" ? [isFightOnTheWay, isShop] : hook === "combatReward" ? [isFightOnTheWay] : [];
  return passes(run, run.path.length, currentNode(run), needs);
}
