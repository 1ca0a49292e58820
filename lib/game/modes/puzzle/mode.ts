import type { Mode } from "../../play/mode.ts";
import { daily } from "../../publishing/gain.ts";
import { puzzleCarry } from "./carry.ts";
import { puzzleSlice } from "./state.ts";

export const puzzleMode: Mode = {
  slices: [puzzleSlice],
  gains: ({ puzzle }) => [daily("puzzle", ["puzzle", "reward"], puzzle.reward)],
  carry: puzzleCarry,
};
