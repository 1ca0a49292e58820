import { viewSchema } from "../../game/play/player.ts";
import type { Player } from "../host.ts";
import { readOptional, writeOptional } from "../storage.ts";

// The account's last state, shown when the server cannot be reached. It is only ever looked at, never played on.

const COPY_KEY = "hero_account_copy";
const ACCOUNT_KEYS = /^hero_(account_copy|pending_|seen_seeds_|(operation_inputs|accuracy)_(?!guest$))/;

export function keepCopy<Kept extends Player>(player: Kept): Kept {
  writeOptional("localStorage", COPY_KEY, JSON.stringify(player));
  return player;
}

/** Nothing if there is none, or if another release wrote it in a shape that this one cannot show. */
export function readCopy(): Player | undefined {
  try {
    const copy = JSON.parse(readOptional("localStorage", COPY_KEY) ?? "");
    return { ...viewSchema.parse(copy), account: copy.account };
  } catch {
    return undefined;
  }
}

/** Leaves nothing of any account on this device. The guest's game stays. */
export function forgetAccounts(): void {
  for (const area of ["localStorage", "sessionStorage"] as const) {
    try {
      for (const key of Object.keys(window[area])) if (ACCOUNT_KEYS.test(key)) window[area].removeItem(key);
    } catch {
      // Blocked storage holds nothing.
    }
  }
}
