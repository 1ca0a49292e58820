import type { PuzzleProblem } from "../game/puzzle/codes.ts";
import type { Messages } from "./translate.ts";

export const puzzleFieldNames = {} satisfies Messages;

export const puzzleProblems = {} satisfies Messages<PuzzleProblem>;
