import type { ModeIntents } from "./choices.ts";

export const raidIntents: ModeIntents = { fields: {}, mostPaid: () => ({}) };
