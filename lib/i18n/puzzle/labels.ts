import type { Labels } from "../label.ts";
import { puzzleName } from "./name.ts";

export const puzzleLabels = {
  puzzle: puzzleName,
} satisfies Labels;
