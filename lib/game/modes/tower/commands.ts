import * as z from "zod/mini";
import { rule } from "../../kernel/command.ts";
import { refuse } from "../../kernel/refusal.ts";
import { beginEncounter } from "../../systems/battle/begin-encounter.ts";
import { nextFloor, safeHeight } from "./climb.ts";
import { floorNumber } from "./config.ts";
import { towerSlice } from "./state.ts";
import { floorRulesOf, floorSetup } from "./twists.ts";

export default {
  /** Deals a floor's battle. */
  "tower.fight": rule({
    /** `floor` is the one that the client showed, so that an old tab never starts a fight unannounced. */
    schema: z.strictObject({ type: z.literal("tower.fight"), floor: floorNumber }),
    thinks: true,
    run(draft, { floor }) {
      const { state, config } = draft;
      if (!config.tower.open) return refuse("feature_off");
      const progress = towerSlice.edit(draft);
      const next = nextFloor(config, progress);
      if (floor !== next.id) return refuse("wrong_tower_floor", { floor: next.id });

      const refusal = beginEncounter(draft, "tower", next, (hand) => floorSetup(config, hand, next));
      if (refusal || !state.battle) return refusal;
      progress.bout = {
        battleId: state.battle.id,
        floor,
        ...floorRulesOf(config, next),
        fallsTo: safeHeight(config, progress),
        reward: floor > progress.paid ? next.firstClear : null,
      };
    },
  }),
};
