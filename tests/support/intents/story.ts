import type { ModeIntents } from "./choices.ts";

export const storyIntents: ModeIntents = { fields: {}, mostPaid: () => ({}) };
