import { expeditionSlice } from "../../../lib/game/modes/expedition/state.ts";
import type { Choices, ModeIntents } from "./choices.ts";

const latestTrip = ({ state }: Choices) => ({ tripId: expeditionSlice.read(state).sent });

export const expeditionIntents: ModeIntents = {
  fields: {
    "expedition.send": ({ state, config, pick, card }) => ({
      regionId: pick(config.expeditionRegions).id,
      cardIds: state.deck.with(0, card()),
    }),
    "expedition.claim": latestTrip,
    "expedition.recall": latestTrip,
    "expedition.syncClock": () => ({}),
  },
  mostPaid: ({ expedition }) => ({ expedition: 3 * expedition.snsPerDay }),
};
