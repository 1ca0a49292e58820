import type { ModeIntents } from "./choices.ts";

export const relicRunIntents: ModeIntents = { fields: {}, mostPaid: () => ({}) };
