import { define } from "../../kernel/definition.ts";
import { puzzleSections } from "./config.ts";
import { puzzleEvents } from "./events.ts";
import { puzzleSlice } from "./state.ts";
import { themedSlice } from "./themed/state.ts";

export const puzzleDefinition = define({
  sections: puzzleSections,
  slices: [puzzleSlice, themedSlice],
  events: puzzleEvents,
  refusals: [
    "puzzle_not_today",
    "puzzle_changed",
    "puzzle_solved",
    "puzzle_not_made",
    "puzzle_rated",
    "puzzle_unproved",
  ],
  reasons: ["puzzle"],
  parts: ["puzzle", "puzzleRating"],
  counters: ["puzzlesSolved"],
  playCounters: ["puzzlesSolved"],
  milestones: ["puzzleStreak"],
});

declare module "../../kernel/definition.ts" {
  interface Definitions {
    puzzle: typeof puzzleDefinition;
  }
}
