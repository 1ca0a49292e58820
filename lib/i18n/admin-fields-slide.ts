import type { Messages } from "./translate.ts";

export const slideFieldNames = {} satisfies Messages;
