import type { Mode } from "../core/mode.ts";

export const expeditionMode: Mode = { slices: [] };
