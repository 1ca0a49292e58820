import type { Mode } from "./run-mode.ts";

export const minigames: Mode = async () => ({ won: false, figures: {} });
