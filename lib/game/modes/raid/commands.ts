import * as z from "zod/mini";
import { rule } from "../../kernel/command.ts";
import { refuse } from "../../kernel/refusal.ts";
import { slug } from "../../kernel/schema.ts";
import { beginEncounter } from "../../systems/battle/begin-encounter.ts";
import { countToday } from "../../systems/wallet/daily.ts";
import { raidSlice } from "./state.ts";
import { ATTEMPTS_KEY, attemptsLeft, bossStatus, scoringOf } from "./status.ts";

export default {
  /** Deals a battle against a boss. */
  "raid.attack": rule({
    schema: z.strictObject({ type: z.literal("raid.attack"), bossId: slug }),
    thinks: true,
    run(draft, { bossId }) {
      const { state, config } = draft;
      if (!config.raid.open) return refuse("feature_off");
      const boss = config.raidBosses.find(({ id, retired }) => id === bossId && !retired);
      if (!boss) return refuse("unknown_boss");
      const { left, phase, kills, slainToday } = bossStatus(state, boss, draft);
      if (slainToday) return refuse("boss_slain_today");
      if (attemptsLeft(state, draft) === 0) return refuse("raid_attempts_spent");
      const refusal = beginEncounter(draft, "raid", phase);
      if (refusal || !state.battle) return refusal;
      countToday(draft, ATTEMPTS_KEY, 1);
      raidSlice.edit(draft).bout = {
        battleId: state.battle.id,
        bossId,
        hp: boss.raidHp,
        left,
        scoring: scoringOf(config, boss, phase),
        rate: boss.snsPerHundredDamage,
        killPay: boss.laterKillPay,
        prize: kills === 0 ? boss.firstKillReward : null,
      };
    },
  }),
};
