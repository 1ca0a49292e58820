import type { PracticeCode } from "../game/practice/codes.ts";
import type { Messages } from "./translate.ts";

export const practiceRefusals = {} satisfies Messages<PracticeCode>;
