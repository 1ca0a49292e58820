import type { PlayerState } from "../../game/kernel/definition.ts";
import { unplayablePart } from "../../game/play/playable.ts";
import { readState, stateSchema } from "../../game/play/player.ts";
import { orRefused, Refused } from "../refused.ts";
import { parseJson } from "../storage.ts";
import { commit, type Entries, JOURNAL_KEY, type KeyValueStore, type Reader, settled } from "./journal.ts";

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
  growth: "hero_hero_growth_season1",
  gear: "hero_equipped_items_season1",
  skins: "hero_skins",
  locks: "hero_locked_cards",
  savedDecks: "hero_saved_decks",
  routine: "hero_routine",
  record: "hero_user_stats",
  nickname: "hero_user_name",
  avatar: "hero_user_avatar",
  welcome: "hero_welcome",
  carriedPity: "hero_carried_pity",
  modes: "hero_modes",
  secrets: "hero_mode_secrets",
};

/** When the guest last played, in milliseconds. */
export const TIME_KEY = "hero_save_time";
/** Lists the save's keys, so that an older release can export a save whose keys it does not know. */
export const INDEX_KEY = "hero_save_keys";

/** Drawn anew whenever another game takes the save's place, so that an open tab can tell. */
export const ID_KEY = "hero_save_id";

export function saveIdOf(storage: KeyValueStore): string {
  return settled(storage).getItem(ID_KEY) ?? "";
}

/** Refuses a write that was meant for a game that is no longer the saved one. */
export function requireSave(storage: KeyValueStore, saveId: string | undefined): void {
  if (saveId !== undefined && saveId !== saveIdOf(storage)) throw new Refused("game_changed");
}

/** Nothing if there is no save. A save that cannot be read is refused. */
export function stateIn(reader: Reader): PlayerState | undefined {
  if (reader.getItem(JOURNAL_KEY) !== null) throw new Refused("save_damaged", { field: JOURNAL_KEY });
  const parts = Object.entries(SAVE_KEYS).flatMap(([part, key]) => {
    const text = reader.getItem(key);
    if (text === null) return [];
    const value = parseJson(text);
    if (value === undefined) throw new Refused("save_damaged", { field: key });
    return [[part, value]];
  });
  return parts.length > 0 ? orRefused(readState(Object.fromEntries(parts))) : undefined;
}

export function entriesOf(state: PlayerState, savedAt: number | null): Entries {
  const parts = Object.entries(SAVE_KEYS).map(([part, key]) => [key, JSON.stringify(state[part as keyof PlayerState])]);
  const entries = { ...Object.fromEntries(parts), hero_current_season: "season1", [TIME_KEY]: JSON.stringify(savedAt) };
  return { ...entries, [INDEX_KEY]: JSON.stringify(Object.keys(entries)) };
}

/** Nothing if there is no save. A save that cannot be read is refused, and left untouched. */
export function readSave(storage: KeyValueStore): PlayerState | undefined {
  return stateIn(settled(storage));
}

/** Refuses a state that could not be read back, which would cost the guest their game. */
export function writeSave(storage: KeyValueStore, state: PlayerState, now: number, more: Entries = {}): void {
  if (!stateSchema.safeParse(state).success || unplayablePart(state)) throw new Refused("cannot_save");
  commit(storage, { ...entriesOf(state, now), ...more });
}
