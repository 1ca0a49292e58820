import type { ExpeditionProblem } from "../game/expedition/codes.ts";
import type { Messages } from "./translate.ts";

export const expeditionFieldNames = {} satisfies Messages;

export const expeditionProblems = {} satisfies Messages<ExpeditionProblem>;
