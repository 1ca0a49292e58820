import type { Messages } from "./translate.ts";

export const sorceryFieldNames = {} satisfies Messages;
