import { SEED_RANGE } from "../../../kernel/fast-random.ts";
import { tidyCode } from "../../../systems/review/link.ts";
import type { DealId } from "./deal.ts";
import { PUZZLE_THEMES, type PuzzleTheme } from "./themes.ts";

export const PUZZLES_PAGE = "/coach/puzzles";
export const PUZZLE_PARAMETER = "p";
const SEED_DIGITS = 7;

function themeWord(theme: PuzzleTheme): string {
  return theme.toLowerCase().replaceAll("_", "");
}

/** The theme, then the seed in base 36 at a fixed length, so that a code that was cut short names no theme. */
export function writePuzzleCode({ theme, seed }: DealId): string {
  return themeWord(theme) + seed.toString(36).padStart(SEED_DIGITS, "0");
}

export function readPuzzleCode(text: string): DealId | undefined {
  const code = tidyCode(text);
  const theme = PUZZLE_THEMES.find((each) => themeWord(each) === code.slice(0, -SEED_DIGITS));
  const seed = Number.parseInt(code.slice(-SEED_DIGITS), 36);
  return theme && seed < SEED_RANGE ? { theme, seed } : undefined;
}
