import type { Mode } from "./run-mode.ts";

export const story: Mode = async () => ({ won: false, figures: {} });
