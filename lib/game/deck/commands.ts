import * as z from "zod/mini";
import { cardIdSchema } from "../cards/card.ts";
import { findCard } from "../cards/catalogue.ts";
import { ownedCardIds } from "../collection/collection.ts";
import { type Draft, rule } from "../core/command.ts";
import { hasDuplicates } from "../core/lists.ts";
import { type Refusal, refuse } from "../core/refusal.ts";
import { integer } from "../core/schema.ts";
import { DECK_SIZE, deckSchema, withCardInSlot } from "./deck.ts";

function changeDeck({ state, config, events }: Draft, cardIds: number[]): Refusal | undefined {
  const owned = ownedCardIds(state.cards);
  for (const cardId of cardIds) {
    if (!findCard(config, cardId)) return refuse("unknown_card", { cardId });
    if (!owned.has(cardId)) return refuse("card_not_owned", { cardId });
  }
  if (hasDuplicates(cardIds)) return refuse("duplicate_card");
  state.deck = cardIds;
  events.push({ type: "deck.changed", cardIds });
}

export const rules = {
  "deck.set": rule({
    schema: z.strictObject({ type: z.literal("deck.set"), cardIds: deckSchema }),
    run: (draft, { cardIds }) => changeDeck(draft, cardIds),
  }),
  // Naming one slot means that a tab left open cannot undo what another device did to the other four.
  "deck.place": rule({
    schema: z.strictObject({ type: z.literal("deck.place"), cardId: cardIdSchema, slot: integer(0, DECK_SIZE - 1) }),
    run: (draft, { cardId, slot }) => changeDeck(draft, withCardInSlot(draft.state.deck, cardId, slot)),
  }),
};
