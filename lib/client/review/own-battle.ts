// The address of a review can be copied to anyone, so it is the tab that knows which battle came from the reader's history.
import { type BattleMode, battleModeSchema } from "../../game/systems/battle/state.ts";
import { writeCode } from "../../game/systems/review/link.ts";
import type { Finished } from "../../game/systems/review/replay.ts";
import { readOptional, writeOptional } from "../storage.ts";

const keyOf = (code: string): string => `hero_own_battle_${code}`;

export function markAsOwn(battle: Finished & { mode: BattleMode }): void {
  writeOptional("sessionStorage", keyOf(writeCode(battle)), battle.mode);
}

/** Nothing for somebody else's battle. */
export function modeIfOwn(code: string): BattleMode | undefined {
  return battleModeSchema.safeParse(readOptional("sessionStorage", keyOf(code))).data;
}
