import type { Checks } from "../../kernel/checks.ts";
import { daily } from "../../kernel/checks.ts";

export const puzzleChecks: Checks = {
  gains: ({ puzzle }) => [daily("puzzle", ["puzzle", "reward"], puzzle.reward)],
};
