import * as z from "zod/mini";
import type { PlayerState } from "../../game/kernel/definition.ts";
import { integer } from "../../game/kernel/schema.ts";
import { damagedSlice } from "../../game/play/damaged-slice.ts";
import { unplayablePart } from "../../game/play/playable.ts";
import { readState } from "../../game/play/player.ts";
import type { Entries } from "../guest/journal.ts";
import { stateIn, TIME_KEY } from "../guest/save.ts";
import { orRefused, Refused } from "../refused.ts";
import { parseJson } from "../storage.ts";

const LAST_DATE_MS = 8.64e15;

/** A date is only shown, so a bad one is dropped and costs nobody their game. */
const savedAtSchema = z.catch(z.nullable(integer(0, LAST_DATE_MS)), null);

export interface SavedGame {
  state: PlayerState;
  /** When it was last played. */
  savedAt: number | null;
}

/** The game in a stored state of any format, or what is wrong with it. */
export function savedGame(stored: () => unknown, savedAt: unknown): SavedGame | Refused {
  try {
    const state = orRefused(readState(stored()));
    const field = unplayablePart(state) ?? damagedSlice(state);
    return field ? new Refused("save_damaged", { field }) : { state, savedAt: savedAtSchema.parse(savedAt) };
  } catch (error) {
    // Zod overflows the stack when it has some hundred thousand faults to list.
    return error instanceof Refused ? error : new Refused("save_damaged", { field: "state" });
  }
}

/** The same for the keys of a raw save. */
export function inspect(raw: Entries): SavedGame | Refused {
  const reader = { getItem: (key: string) => raw[key] ?? null };
  return savedGame(() => stateIn(reader), parseJson(reader.getItem(TIME_KEY)));
}
