import { type BundleParts, bundleOf } from "../bundle/config.ts";
import { bundleWorth } from "../bundle/worth.ts";
import { copiesIn, removeCards } from "../collection/collection.ts";
import { addGear } from "../gear/inventory.ts";
import { loadoutSlice } from "../loadout/state.ts";
import { takeBackItem } from "../loadout/take-back.ts";
import type { LedgerReason } from "../wallet/events.ts";
import type { CarryOver } from "./allowance.ts";

/** Something that is paid once, and that both games have taken. */
export type PaidTwice = BundleParts & { reason: LedgerReason };

/** What the two games' tallies of `key` come to beyond a day's cap, on all the days that both remember. */
export function pastCap({ state, guest }: CarryOver, key: string, cap: number): number {
  let excess = 0;
  for (const { day, used } of state.daily) {
    const theirs = guest.daily.find((tally) => tally.day === day)?.used[key] ?? 0;
    excess += Math.max(Math.min(used[key] ?? 0, cap) + Math.min(theirs, cap) - cap, 0);
  }
  return excess;
}

/** For SNS that `payCapped` has paid. */
export function paidPastCap(carryOver: CarryOver, reason: LedgerReason, cap: number): PaidTwice {
  return { reason, sns: pastCap(carryOver, reason, cap) };
}

/** Takes it out of the guest's game, and notes the SNS. What is gone is owed as the SNS that it sells for. */
export function giveBack({ guest, config, carried }: CarryOver, { reason, ...parts }: PaidTwice): void {
  const line = carried.paidTwice.find((other) => other.reason === reason) ?? { reason, sns: 0, cards: 0, gear: 0 };
  const { sns, cards, gear, items } = bundleOf(config, parts);
  line.sns += sns;
  for (const { cardId, rarity, count } of cards) {
    const held = Math.min(count, copiesIn(guest.cards, cardId, rarity));
    removeCards(guest.cards, cardId, rarity, held);
    line.cards += held;
    line.sns += Math.ceil(bundleWorth(config, { cards: [{ cardId, rarity, count: count - held }] }));
  }
  for (const { gearId, count } of gear) {
    const held = Math.min(count, guest.gear.owned[gearId] ?? 0);
    if (held > 0) addGear(guest.gear, gearId, -held);
    line.gear += held;
  }
  for (const { itemId, count } of items) {
    // A loadout that is in the field carries over as it left home.
    loadoutSlice.edit({ state: guest }).deployed = null;
    const held = takeBackItem(guest, config, itemId, count);
    if (held > 0) line.items = (line.items ?? 0) + held;
    line.sns += bundleWorth(config, { items: [{ itemId, count: count - held }] });
  }
  const isEmpty = line.sns + line.cards + line.gear === 0 && !line.items;
  if (!isEmpty && !carried.paidTwice.includes(line)) carried.paidTwice.push(line);
}
