import type { RoutineCode } from "../game/routine/codes.ts";
import type { Messages } from "./translate.ts";

export const routineRefusals = {} satisfies Messages<RoutineCode>;
