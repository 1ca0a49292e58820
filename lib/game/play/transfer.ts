import * as z from "zod/mini";
import type { Applied } from "../kernel/command.ts";
import { type Context, type Draft, rule } from "../kernel/command.ts";
import type { PlayerState } from "../kernel/definition.ts";
import type { Refusal } from "../kernel/refusal.ts";
import { copiesIn, copiesOf, ownedCardIds, removeCards } from "../systems/collection/collection.ts";
import { withCardInSlot } from "../systems/deck/deck.ts";
import { TRANSFER_REASONS } from "../systems/goods/events.ts";
import { giveGoods } from "../systems/goods/give.ts";
import { type Goods, goodsSchema, type Stack } from "../systems/goods/goods.ts";
import { transact } from "../systems/wallet/wallet.ts";
import { apply } from "./apply.ts";

const transferSchema = z.object({ reason: z.enum(TRANSFER_REASONS), subject: z.string(), goods: goodsSchema });
export type Transfer = z.infer<typeof transferSchema>;

/** The deck with this card's slot given to the spare card with the lowest id, if there is one. */
function withStandIn({ cards }: PlayerState, deck: number[], cardId: number): number[] | undefined {
  const spare = [...ownedCardIds(cards)].find((owned) => !deck.includes(owned));
  return spare === undefined ? undefined : withCardInSlot(deck, spare, deck.indexOf(cardId));
}

/** Without a spare card, the active deck cannot let one go. */
function releaseFromDeck({ state, events }: Draft, cardId: number): boolean {
  if (!state.deck.includes(cardId)) return true;
  const deck = withStandIn(state, state.deck, cardId);
  if (!deck) return false;
  state.deck = deck;
  events.push({ type: "deck.changed", cardIds: state.deck });
  return true;
}

/** For a card that is gone. The active deck's five remain, so a saved deck always finds a stand-in. */
function forgetCard({ state, events }: Draft, cardId: number): void {
  state.locks = state.locks.filter((locked) => locked !== cardId);
  for (const [index, deck] of state.savedDecks.entries()) {
    if (!deck?.includes(cardId)) continue;
    const cardIds = withStandIn(state, deck, cardId) ?? null;
    state.savedDecks[index] = cardIds;
    events.push({ type: "deck.saved", index, cardIds });
  }
}

function takeStack(draft: Draft, { cardId, rarity, count: asked }: Stack): Stack {
  const { cards } = draft.state;
  const available = Math.min(asked, copiesIn(cards, cardId, rarity));
  const keepsOne = available === copiesOf(cards, cardId) && !releaseFromDeck(draft, cardId);
  const count = keepsOne ? available - 1 : available;
  removeCards(cards, cardId, rarity, count);
  if (copiesOf(cards, cardId) === 0) forgetCard(draft, cardId);
  return { cardId, rarity, count };
}

/** Takes what is there. What the player has already spent is not owed. */
function takeBack(draft: Draft, { reason, subject, goods }: Transfer): Goods {
  const sns = Math.min(goods.sns, draft.state.balance);
  transact(draft, -sns, reason, subject);
  return { sns, cards: goods.cards.map((stack) => takeStack(draft, stack)).filter(({ count }) => count > 0) };
}

// No system registers this rule, so no client can send it.
const transferRule = rule({
  schema: transferSchema,
  run(draft, transfer): undefined {
    const { reason, subject } = transfer;
    const goods = reason === "takeBack" ? takeBack(draft, transfer) : giveGoods(draft, transfer.goods, reason, subject);
    draft.events.push({ type: "goods.moved", reason, goods });
  },
});

/** Applies a grant, a take-back or a mail's attachment. */
export function applyTransfer(state: PlayerState, transfer: Transfer, context: Context): Applied | Refusal {
  return apply(state, { rule: transferRule, command: transfer }, context);
}
