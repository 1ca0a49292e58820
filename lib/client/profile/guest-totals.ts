import { addBattle, type DailyTotals, totalsSchema } from "../../contract/daily-totals.ts";
import type { PastBattle } from "../../contract/history.ts";
import type { KeyValueStore, Reader } from "../guest/journal.ts";
import { parseJson } from "../storage.ts";
import { asCounted, localDay, totalsOf } from "./totals.ts";

/** A guest's battles, added up so that they outlast their replays. No part of the save or of a backup. */
export const TOTALS_KEY = "hero_battle_totals";
/** Lines and rating steps together. */
export const KEPT_ENTRIES = 800;

/** Missing or damaged totals begin again from the battles that the history still has. */
export function guestTotals(reader: Reader, history: PastBattle[]): DailyTotals {
  const stored = totalsSchema.safeParse(parseJson(reader.getItem(TOTALS_KEY))).data;
  if (stored) return stored;
  const oldest = history.at(-1);
  return { ...totalsOf(history), ...(oldest && oldest.id > 1 && { keptFrom: localDay(oldest.at) }) };
}

/** Whole days go, the oldest first, so that no day is half counted. */
function trimmed(totals: DailyTotals): DailyTotals {
  const days = [...totals.lines.map(([day]) => day), ...totals.ratings.map(({ day }) => day)].sort((a, b) => b - a);
  const dropped = days[KEPT_ENTRIES];
  if (dropped === undefined) return totals;
  return {
    keptFrom: dropped + 1,
    lines: totals.lines.filter(([day]) => day > dropped),
    ratings: totals.ratings.filter(({ day }) => day > dropped),
  };
}

export function countGuestBattle(storage: KeyValueStore, battle: PastBattle, earlier: PastBattle[]): void {
  const totals = guestTotals(storage, earlier);
  addBattle(totals, asCounted(battle));
  storage.setItem(TOTALS_KEY, JSON.stringify(trimmed(totals)));
}
