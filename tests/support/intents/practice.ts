import type { ModeIntents } from "./choices.ts";

export const practiceIntents: ModeIntents = { fields: {}, mostPaid: () => ({}) };
