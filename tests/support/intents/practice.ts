import { upTo } from "../../../lib/game/systems/review/replay.ts";
import type { ModeIntents } from "./choices.ts";

export const practiceIntents: ModeIntents = {
  fields: {
    "practice.start": ({ state: { battle }, pick }) => ({
      level: pick([1, 2, 3, 4]),
      ...(battle && pick([true, false]) && { from: upTo(battle, pick([0, 3, 8, 9])) }),
    }),
    "practice.rematch": () => ({}),
  },
  mostPaid: () => ({}),
};
