import type { ModeIntents } from "./choices.ts";

export const puzzleIntents: ModeIntents = { fields: {}, mostPaid: () => ({}) };
