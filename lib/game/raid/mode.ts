import type { Mode } from "../core/mode.ts";

export const raidMode: Mode = { slices: [] };
