import type { Mode } from "../core/mode.ts";

export const puzzleMode: Mode = { slices: [] };
