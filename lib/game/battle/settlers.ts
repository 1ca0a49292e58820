import type { Draft } from "../core/command.ts";
import { settleRanked } from "../ranked/settle.ts";
import type { Battle, BattleMode, Outcome } from "./state.ts";

/** Pays for a battle that has just ended, and moves its mode on. `capped` says that a daily limit cut the pay. */
export type Settler = (draft: Draft, battle: Battle, outcome: Outcome) => { capped: boolean } | undefined;

export const SETTLERS: Partial<Record<BattleMode, Settler>> = {
  ranked: settleRanked,
};
