import type { Draft } from "../../kernel/command.ts";
import { addCard } from "../collection/collection.ts";
import { addGear } from "../gear/inventory.ts";
import { editLoadout, stow } from "../loadout/storage.ts";
import type { LedgerReason } from "../wallet/events.ts";
import { transact } from "../wallet/wallet.ts";
import { type BundleParts, bundleOf } from "./config.ts";
import { TRANSFER_REASONS } from "./events.ts";

/** Always gives all of it. The stash takes items past its limit, and while the loadout is in the field. */
export function giveBundle(draft: Draft, parts: BundleParts, reason: LedgerReason, subject: string): void {
  const { state, config } = draft;
  const { sns, cards, gear, skins, items } = bundleOf(config, parts);
  // `goods.moved` tells of a transfer whole, and nothing may be told twice.
  const awards = TRANSFER_REASONS.some((transfer) => transfer === reason) ? [] : draft.events;
  const cause = { reason, subject };
  const copies = (count: number): { count?: number } => (count > 1 ? { count } : {});
  transact(draft, sns, reason, subject);
  for (const { cardId, rarity, count } of cards) {
    const isNew = addCard(state.cards, cardId, rarity, count);
    awards.push({ type: "card.awarded", cardId, rarity, isNew, ...cause, ...copies(count) });
  }
  for (const { gearId, count } of gear) {
    addGear(state.gear, gearId, count);
    awards.push({ type: "gear.awarded", gearId, ...cause, ...copies(count) });
  }
  for (const skinId of skins) {
    if (state.skins.unlocked.includes(skinId)) continue;
    state.skins.unlocked.push(skinId);
    awards.push({ type: "skin.awarded", skinId, ...cause });
  }
  for (const { itemId, count } of items) {
    stow(editLoadout(draft), { id: itemId }, count);
    awards.push({ type: "item.awarded", itemId, ...cause, ...copies(count) });
  }
}
