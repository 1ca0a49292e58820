import type { Mode } from "../core/mode.ts";

export const minigamesMode: Mode = { slices: [] };
