import type { Mode } from "./run-mode.ts";

export const relicRun: Mode = async () => ({ won: false, figures: {} });
