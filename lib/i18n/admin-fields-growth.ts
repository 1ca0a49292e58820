import type { Messages } from "./translate.ts";

export const growthFieldNames = {} satisfies Messages;
