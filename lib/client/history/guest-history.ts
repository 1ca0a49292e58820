import { type PastBattle, pastBattleSchema } from "../../contract/history.ts";
import { isLegal } from "../../game/engine/position.ts";
import type { GameEvent } from "../../game/kernel/definition.ts";
import { eventsOf } from "../../game/kernel/select-events.ts";
import { endTurn, type KeyValueStore, type Reader, settled } from "../guest/journal.ts";
import { accuracyKey } from "../profile/accuracy-log.ts";
import { countGuestBattle, TOTALS_KEY } from "../profile/guest-totals.ts";
import { isRefused } from "../refused.ts";
import { parseJson } from "../storage.ts";

/** A guest's latest battles, newest first. They are no part of the save or of a backup. */
export const HISTORY_KEY = "hero_battle_history";
export const KEPT_BATTLES = 30;
/** What belongs to a game without being in its save. The first is the first to give up its room. */
export const PAST_KEYS = [HISTORY_KEY, accuracyKey(undefined), TOTALS_KEY];

function battlesIn(reader: Reader): PastBattle[] {
  const stored = parseJson(reader.getItem(HISTORY_KEY));
  return (Array.isArray(stored) ? stored.slice(0, KEPT_BATTLES) : [])
    .flatMap((entry) => pastBattleSchema.safeParse(entry).data ?? [])
    .filter(({ replay }) => isLegal(replay));
}

/** Leaves out whatever is damaged. */
export function readGuestHistory(storage: KeyValueStore): PastBattle[] {
  return battlesIn(settled(storage));
}

function ifThereIsRoom(write: () => void): void {
  try {
    write();
  } catch {
    // The command is saved already, and stands without its line in the history or the totals.
  }
}

export function recordGuestBattles(storage: KeyValueStore, events: GameEvent[], now: number): void {
  for (const { mode, rival, outcome, paid, rated, replay } of eventsOf(events, "battle.ended"))
    ifThereIsRoom(() => {
      const earlier = battlesIn(storage);
      const battle: PastBattle = { id: (earlier[0]?.id ?? 0) + 1, at: now, mode, rival, outcome, paid, rated, replay };
      ifThereIsRoom(() => countGuestBattle(storage, battle, earlier));
      storage.setItem(HISTORY_KEY, JSON.stringify([battle, ...earlier].slice(0, KEPT_BATTLES)));
      endTurn(storage);
    });
}

/** Runs a write of the save. If that finds no room, the history gives up its own. */
export function yieldingRoom(storage: KeyValueStore, write: () => void): void {
  try {
    write();
  } catch (error) {
    const spare = PAST_KEYS.find((key) => storage.getItem(key) !== null);
    if (isRefused(error, "cannot_save") || !spare) throw error;
    storage.removeItem(spare);
    yieldingRoom(storage, write);
  }
}
