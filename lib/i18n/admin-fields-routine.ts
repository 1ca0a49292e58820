import type { Messages } from "./translate.ts";

export const routineFieldNames = {} satisfies Messages;
