import type { MinigamesProblem } from "../game/minigames/codes.ts";
import type { Messages } from "./translate.ts";

export const minigamesFieldNames = {} satisfies Messages;

export const minigamesProblems = {} satisfies Messages<MinigamesProblem>;
