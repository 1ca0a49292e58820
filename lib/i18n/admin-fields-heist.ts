import type { Messages } from "./translate.ts";

export const heistFieldNames = {} satisfies Messages;
