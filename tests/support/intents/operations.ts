import type { ModeIntents } from "./choices.ts";

export const operationsIntents: ModeIntents = {
  fields: {
    "operations.deploy": ({ config, pick, card }) => ({
      choice: {
        regionId: pick(config.operationRegions.slice(0, 2)).id,
        sizeId: pick(config.operationSizes).id,
        difficultyId: pick(config.operations.difficulties).id,
        penaltyIds: [],
        free: pick([false, true]),
      },
      heroCardId: card(),
    }),
    "operations.dismissResult": () => ({}),
  },
  // Only a replay pays, and no command is one.
  mostPaid: () => ({}),
};
