import { pliesOf } from "../../engine/position.ts";
import type { Settler } from "../../systems/battle/flow.ts";
import { giveBundle } from "../../systems/bundle/give.ts";
import { countToday } from "../../systems/wallet/daily.ts";
import { payCapped } from "../../systems/wallet/pay-capped.ts";
import { raidDamageOf } from "./damage.ts";
import { MAX_KILLS, raidSlice } from "./state.ts";
import { slainKey } from "./status.ts";

export const raidSettler: Settler = (draft, battle) => {
  const { bosses, bout } = raidSlice.edit(draft);
  if (bout?.battleId !== battle.id) return undefined;
  const { bossId } = bout;
  const damage = raidDamageOf(bout.scoring, pliesOf(battle)).total;
  bout.dealt = damage;
  const hpLeft = Math.max(bout.left - damage, 0);
  const slain = hpLeft === 0;
  const kills = bosses[bossId]?.kills ?? 0;
  // A guest's kill may have been carried over since this battle began.
  if (kills > 0) bout.prize = null;
  bosses[bossId] = slain ? { wounds: 0, kills: Math.min(kills + 1, MAX_KILLS) } : { wounds: bout.hp - hpLeft, kills };
  draft.events.push({ type: "raid.struck", bossId, damage, hpLeft });

  if (slain) countToday(draft, slainKey(bossId), 1);
  if (slain && bout.prize) giveBundle(draft, bout.prize, "raid", bossId);
  const earned = Math.floor((damage * bout.rate) / 100) + (slain && !bout.prize ? bout.killPay : 0);
  return payCapped(draft, earned, draft.config.raid.snsPerDay, "raid", bossId);
};
