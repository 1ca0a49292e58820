import type { ModeIntents } from "./choices.ts";

export const expeditionIntents: ModeIntents = { fields: {}, mostPaid: () => ({}) };
