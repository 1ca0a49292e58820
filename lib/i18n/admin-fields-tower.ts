import type { TowerProblem } from "../game/tower/codes.ts";
import type { Messages } from "./translate.ts";

export const towerFieldNames = {} satisfies Messages;

export const towerProblems = {} satisfies Messages<TowerProblem>;
