import type { Messages } from "./translate.ts";

export const jumperFieldNames = {} satisfies Messages;
