import { modeNames } from "./modes.ts";
import type { Messages } from "./translate.ts";

export const puzzleFieldNames = { puzzle: modeNames.puzzle } satisfies Messages;
