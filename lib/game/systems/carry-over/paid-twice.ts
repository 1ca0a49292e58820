import { findCard } from "../cards/catalogue.ts";
import { copiesIn, removeCards } from "../collection/collection.ts";
import { salvageValue } from "../collection/salvage.ts";
import type { Reward } from "../rewards/config.ts";
import type { LedgerReason } from "../wallet/events.ts";
import type { CarryOver } from "./allowance.ts";

/** Something that is paid once, and that both games have taken. */
export type PaidTwice = Partial<Reward> & { reason: LedgerReason };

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

/** Takes the card and the gear out of the guest's game, and notes the SNS. A card that is gone is owed as SNS. */
export function giveBack({ guest, config, carried }: CarryOver, { reason, sns = 0, cardId, gearId }: PaidTwice): void {
  const line = carried.paidTwice.find((other) => other.reason === reason) ?? { reason, sns: 0, cards: 0, gear: 0 };
  line.sns += sns;
  const card = cardId ? findCard(config, cardId) : undefined;
  if (card && copiesIn(guest.cards, card.id, card.rarity) > 0) {
    removeCards(guest.cards, card.id, card.rarity, 1);
    line.cards += 1;
  } else if (card) line.sns += Math.ceil(salvageValue(config, card.rarity));
  if (gearId && guest.gear.owned[gearId]) {
    guest.gear.owned[gearId] -= 1;
    line.gear += 1;
  }
  if (line.sns + line.cards + line.gear > 0 && !carried.paidTwice.includes(line)) carried.paidTwice.push(line);
}
