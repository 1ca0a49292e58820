import type { ModeIntents } from "./choices.ts";

export const minigamesIntents: ModeIntents = { fields: {}, mostPaid: () => ({}) };
