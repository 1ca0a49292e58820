import type { Mode } from "../core/mode.ts";

export const liveMode: Mode = { slices: [] };
