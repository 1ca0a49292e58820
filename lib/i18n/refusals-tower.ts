import type { TowerCode } from "../game/tower/codes.ts";
import type { Messages } from "./translate.ts";

export const towerRefusals = {} satisfies Messages<TowerCode>;
