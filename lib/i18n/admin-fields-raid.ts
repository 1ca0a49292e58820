import type { RaidProblem } from "../game/raid/codes.ts";
import type { Messages } from "./translate.ts";

export const raidFieldNames = {} satisfies Messages;

export const raidProblems = {} satisfies Messages<RaidProblem>;
