import type { RpgProblem } from "../game/rpg/codes.ts";
import type { Messages } from "./translate.ts";

export const rpgFieldNames = {} satisfies Messages;

export const rpgProblems = {} satisfies Messages<RpgProblem>;
