import type { Piece } from "../../engine/board.ts";
import { positionAfter, type Replay } from "../../engine/position.ts";
import type { Config } from "../../kernel/definition.ts";
import { at } from "../../kernel/lists.ts";
import type { Outcome } from "../../systems/battle/state.ts";
import type { Floor, FloorRules } from "./config.ts";
import type { TowerBout, TowerProgress } from "./state.ts";
import { missedGoal } from "./twists.ts";

export function floorsUpward({ towerFloors }: Config): Floor[] {
  return towerFloors.toSorted((a, b) => a.id - b.id);
}

/** The one floor that can be fought. From the summit, that is the top floor again. */
export function nextFloor(config: Config, { climbed }: TowerProgress): Floor {
  return at(floorsUpward(config), Math.min(climbed, config.towerFloors.length - 1));
}

/** The floors that stay climbed after a loss: up to the last checkpoint, or all of them at the summit. */
export function safeHeight({ towerFloors }: Config, { climbed }: TowerProgress): number {
  if (climbed >= towerFloors.length) return climbed;
  return Math.max(0, ...towerFloors.filter(({ id, checkpoint }) => checkpoint && id <= climbed).map(({ id }) => id));
}

/** The floor to be fought after losing this battle, or giving it up. */
export function floorAfterLoss({ floor, fallsTo }: TowerBout): number {
  return Math.min(fallsTo + 1, floor);
}

/** As far as the tower reaches today, since staff may have shortened it. */
export function withinTower({ towerFloors }: Config, floor: number): number {
  return Math.min(floor, towerFloors.length);
}

export type ClimbStep = "climb" | "stay" | "fall";

/** A win that misses a twist's goal counts as a draw does. */
export function stepAfter(outcome: Outcome, rules: FloorRules, replay: Replay<Piece>): ClimbStep {
  if (outcome === "loss" || outcome === "forfeit") return "fall";
  return outcome === "win" && !missedGoal(rules, positionAfter(replay)) ? "climb" : "stay";
}
