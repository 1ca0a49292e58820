import type { Draft } from "../kernel/command.ts";
import { settleRaid } from "../modes/raid/settle.ts";
import { settleRanked } from "../modes/ranked/settle.ts";
import { settleRpg } from "../modes/rpg/settle.ts";
import { settleStory } from "../modes/story/settle.ts";
import { settleTower } from "../modes/tower/settle.ts";
import type { Battle, BattleMode, Outcome, Rated } from "../systems/battle/state.ts";

/** Pays for a battle that has just ended, and moves its mode on. `capped` says that a daily limit cut the pay. */
export type Settler = (
  draft: Draft,
  battle: Battle,
  outcome: Outcome,
) => { capped: boolean; rated?: Rated } | undefined;

export const SETTLERS: Partial<Record<BattleMode, Settler>> = {
  ranked: settleRanked,
  story: settleStory,
  tower: settleTower,
  raid: settleRaid,
  rpg: settleRpg,
};
