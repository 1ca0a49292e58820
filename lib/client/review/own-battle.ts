// The address of a review can be copied to anyone, so it is the tab that knows which battle came from the reader's history.
import { type BattleMode, battleModeSchema, type Rival } from "../../game/systems/battle/state.ts";
import { writeCode } from "../../game/systems/review/link.ts";
import type { Finished } from "../../game/systems/review/replay.ts";
import { readOptional, writeOptional } from "../storage.ts";

const keyOf = (code: string): string => `hero_own_battle_${code}`;

export function markAsOwn(battle: Finished & { mode: BattleMode; rival: Rival; at?: number }): void {
  writeOptional("sessionStorage", keyOf(writeCode(battle)), [battle.mode, battle.rival.rivalId, battle.at].join());
}

/** What a link leaves out: the mode, the time, and the rival if it was a named one. Nothing for somebody else's battle. */
export function factsIfOwn(code: string): { mode?: BattleMode; rival?: Rival; at?: number } {
  const [mode, rivalId, at] = readOptional("sessionStorage", keyOf(code))?.split(",") ?? [];
  return {
    mode: battleModeSchema.safeParse(mode).data,
    ...(rivalId && { rival: { kind: "computer", rivalId } }),
    ...(at && { at: Number(at) }),
  };
}
