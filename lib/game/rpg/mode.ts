import type { Mode } from "../core/mode.ts";

export const rpgMode: Mode = { slices: [] };
