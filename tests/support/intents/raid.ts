import { sum } from "../../../lib/game/kernel/lists.ts";
import type { ModeIntents } from "./choices.ts";

export const raidIntents: ModeIntents = {
  fields: { "raid.attack": ({ config, pick }) => ({ bossId: pick(config.raidBosses).id }) },
  mostPaid: ({ raid, raidBosses }) => ({
    raid: 3 * raid.snsPerDay + sum(raidBosses.map(({ firstKillReward }) => firstKillReward.sns)),
  }),
};
