import type { ModeIntents } from "./choices.ts";

export const towerIntents: ModeIntents = { fields: {}, mostPaid: () => ({}) };
