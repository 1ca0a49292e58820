import * as z from "zod/mini";
import {
  commit,
  type Entries,
  entriesSchema,
  JOURNAL_KEY,
  type KeyValueStore,
  type Reader,
  settled,
} from "../guest/journal.ts";
import { entriesOf, ID_KEY, INDEX_KEY, SAVE_KEYS, TIME_KEY } from "../guest/save.ts";
import { PAST_KEYS, yieldingRoom } from "../history/guest-history.ts";
import { randomHex } from "../random.ts";
import { parseJson } from "../storage.ts";
import type { SavedGame } from "./saved-game.ts";

/** The raw keys of the save that was last replaced. */
export const UNDO_KEY = "hero_save_replaced";

const indexSchema = z.array(z.string().check(z.startsWith("hero_")));

/** The save's keys as they stand, readable or not, and no other key. Nothing if there is no save. */
function rawSave(reader: Reader): Entries | undefined {
  const core = [...Object.values(SAVE_KEYS), JOURNAL_KEY];
  if (core.every((key) => reader.getItem(key) === null)) return undefined;
  const listed = indexSchema.safeParse(parseJson(reader.getItem(INDEX_KEY))).data ?? [];
  return Object.fromEntries([...core, ...listed, TIME_KEY, INDEX_KEY, ID_KEY].map((key) => [key, reader.getItem(key)]));
}

export interface RawSaves {
  current: Entries | undefined;
  replaced: Entries | undefined;
}

export function rawSaves(storage: KeyValueStore): RawSaves {
  const reader = settled(storage);
  return { current: rawSave(reader), replaced: entriesSchema.safeParse(parseJson(reader.getItem(UNDO_KEY))).data };
}

/** One commit sets the old save aside and puts the new one in its place, so neither can be lost between two steps. */
function swapIn(storage: KeyValueStore, incoming: Entries): void {
  const { current } = rawSaves(storage);
  const cleared = Object.fromEntries([...Object.keys(current ?? {}), ...PAST_KEYS].map((key) => [key, null]));
  yieldingRoom(storage, () => {
    // A game's battles go aside with it, and come back with it.
    const history = Object.fromEntries(PAST_KEYS.map((key) => [key, settled(storage).getItem(key)]));
    const setAside = current && { [UNDO_KEY]: JSON.stringify({ ...current, ...history }) };
    commit(storage, { ...cleared, ...incoming, ...setAside });
  });
}

export function replaceSave(storage: KeyValueStore, { state, savedAt }: SavedGame): void {
  swapIn(storage, { ...entriesOf(state, savedAt), [ID_KEY]: randomHex(8) });
}

/** The two saves trade places, so what was played since the restore is kept too. */
export function undoReplace(storage: KeyValueStore): void {
  const { replaced } = rawSaves(storage);
  if (replaced) swapIn(storage, replaced);
}
