import type { Mode } from "../core/mode.ts";

export const storyMode: Mode = { slices: [] };
