import type { ModeIntents } from "./choices.ts";

export const rpgIntents: ModeIntents = { fields: {}, mostPaid: () => ({}) };
