import { type PlayerState, readState } from "../../game/player.ts";
import { orThrow, Refused } from "../refused.ts";

export type KeyValueStore = Pick<Storage, "getItem" | "setItem" | "removeItem">;

/** Where each part of a guest's state lives, as JSON. */
export const SAVE_KEYS: Record<keyof PlayerState, string> = {
  format: "hero_save_format",
  version: "hero_save_version",
  balance: "hero_sns_points",
  daily: "hero_daily_limits",
  cards: "hero_owned_cards_season1",
  deck: "hero_current_deck_season1",
  pity: "hero_gacha_pity_season1",
  drawSeed: "hero_draw_seed",
  battle: "hero_current_battle",
  record: "hero_user_stats",
  nickname: "hero_user_name",
  avatar: "hero_user_avatar",
  welcome: "hero_welcome",
  carriedPity: "hero_carried_pity",
};

/** Holds a whole state while its parts are being written. If it is there, it is the save. */
export const JOURNAL_KEY = "hero_save_journal";
const SEASON_KEY = "hero_current_season";

function parseKey(key: string, text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new Refused("save_damaged", { field: key });
  }
}

function spreadJournal(storage: KeyValueStore, state: PlayerState): void {
  try {
    for (const [part, key] of Object.entries(SAVE_KEYS))
      storage.setItem(key, JSON.stringify(state[part as keyof PlayerState]));
    storage.setItem(SEASON_KEY, "season1");
    storage.removeItem(JOURNAL_KEY);
  } catch {
    // Out of room. The journal stays and is the save; the next read tries again.
  }
}

/** Nothing if there is no save. A save that cannot be read is refused, and left untouched. */
export function readSave(storage: KeyValueStore): PlayerState | undefined {
  const journal = storage.getItem(JOURNAL_KEY);
  if (journal !== null) {
    const state = orThrow(readState(parseKey(JOURNAL_KEY, journal)));
    spreadJournal(storage, state);
    return state;
  }
  const parts = Object.entries(SAVE_KEYS).flatMap(([part, key]) => {
    const text = storage.getItem(key);
    return text === null ? [] : [[part, parseKey(key, text)]];
  });
  return parts.length > 0 ? orThrow(readState(Object.fromEntries(parts))) : undefined;
}

/** All or nothing: writing the journal is the one step that commits. */
export function writeSave(storage: KeyValueStore, state: PlayerState): void {
  try {
    storage.setItem(JOURNAL_KEY, JSON.stringify(state));
  } catch {
    throw new Refused("storage_failed");
  }
  spreadJournal(storage, state);
}
