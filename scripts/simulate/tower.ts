import type { Mode } from "./run-mode.ts";

export const tower: Mode = async () => ({ won: false, figures: {} });
