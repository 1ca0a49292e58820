import type { LiveProblem } from "../game/live/codes.ts";
import type { Messages } from "./translate.ts";

export const liveFieldNames = {} satisfies Messages;

export const liveProblems = {} satisfies Messages<LiveProblem>;
