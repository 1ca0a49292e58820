import type { Messages } from "../translate.ts";
import { puzzleName } from "./name.ts";

export const puzzleFieldNames = { puzzle: puzzleName } satisfies Messages;
