import type { Mode } from "../core/mode.ts";

export const towerMode: Mode = { slices: [] };
