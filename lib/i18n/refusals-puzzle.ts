import type { PuzzleCode } from "../game/puzzle/codes.ts";
import type { Messages } from "./translate.ts";

export const puzzleRefusals = {} satisfies Messages<PuzzleCode>;
