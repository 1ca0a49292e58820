import type { Mode } from "../core/mode.ts";

export const relicRunMode: Mode = { slices: [] };
