import type { RelicRunProblem } from "../game/relic-run/codes.ts";
import type { Messages } from "./translate.ts";

export const relicRunFieldNames = {} satisfies Messages;

export const relicRunProblems = {} satisfies Messages<RelicRunProblem>;
