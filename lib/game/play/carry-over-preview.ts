import { createRandom } from "../kernel/random.ts";
import { isRefusal, type Refusal } from "../kernel/refusal.ts";
import type { CarryOverReport } from "../systems/carry-over/events.ts";
import type { Clock } from "../systems/wallet/daily.ts";
import { carryOverGuest, type GuestSave } from "./carry-over.ts";
import { newPlayer } from "./new-player.ts";
import { type PlayerView, viewSchema } from "./player.ts";

export interface CarryOverPreview {
  carried: CarryOverReport;
  /** The account's, afterwards. */
  balance: number;
}

/** Runs the carry on a copy of the account. A new player lends the secrets that a view lacks, which no carry reads. */
export function previewCarryOver(account: PlayerView, save: GuestSave, clock: Clock): CarryOverPreview | Refusal {
  const context = { ...clock, random: createRandom("") };
  const state = { ...newPlayer(context).state, ...structuredClone(viewSchema.parse(account)) };
  const carried = carryOverGuest({ ...context, state, events: [] }, save);
  return isRefusal(carried) ? carried : { carried, balance: state.balance };
}
