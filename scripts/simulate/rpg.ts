import type { Mode } from "./run-mode.ts";

export const rpg: Mode = async () => ({ won: false, figures: {} });
