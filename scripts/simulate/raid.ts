import type { Mode } from "./run-mode.ts";

export const raid: Mode = async () => ({ won: false, figures: {} });
