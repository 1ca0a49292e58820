import type { Draft } from "../../kernel/command.ts";
import { findCard } from "../cards/catalogue.ts";
import { addCard } from "../collection/collection.ts";
import { addGear } from "../gear/inventory.ts";
import { countToday, leftToday } from "../wallet/daily.ts";
import type { LedgerReason } from "../wallet/events.ts";
import { transact } from "../wallet/wallet.ts";
import type { Reward } from "./config.ts";

export function giveReward(draft: Draft, { sns, cardId, gearId }: Reward, reason: LedgerReason, subject: string): void {
  const { state, config, events } = draft;
  transact(draft, sns, reason, subject);
  const card = cardId === null ? undefined : findCard(config, cardId);
  if (card) {
    const isNew = addCard(state.cards, card.id, card.rarity);
    events.push({ type: "card.awarded", cardId: card.id, rarity: card.rarity, isNew, reason, subject });
  }
  if (gearId === null) return;
  addGear(state.gear, gearId, 1);
  events.push({ type: "gear.awarded", gearId, reason, subject });
}

/** Pays as much of `amount` as the day's cap for this reason has left. `usedToday(daily, reason)` reads the tally. */
export function payCapped(
  draft: Draft,
  amount: number,
  cap: number,
  reason: LedgerReason,
  subject: string,
): { paid: number; capped: boolean } {
  const paid = Math.min(amount, leftToday(draft.state.daily, reason, cap, draft));
  if (paid > 0) countToday(draft, reason, paid);
  transact(draft, paid, reason, subject);
  return { paid, capped: paid < amount };
}
