import * as z from "zod/mini";
import { cardIdSchema, DECK_SIZE } from "../../engine/card.ts";
import { type Draft, rule } from "../../kernel/command.ts";
import { hasDuplicates } from "../../kernel/lists.ts";
import { type Refusal, refuse } from "../../kernel/refusal.ts";
import { integer, slug } from "../../kernel/schema.ts";
import { findCard } from "../cards/catalogue.ts";
import { ownedCardIds } from "../collection/collection.ts";
import { checkCap } from "../formats/costs.ts";
import { CLASSIC_ID } from "../formats/ids.ts";
import { findFormat } from "../formats/offer.ts";
import { withSwaps } from "./best.ts";
import { deckFor, storeDeck } from "./by-format.ts";
import { deckSchema, withCardInSlot } from "./deck.ts";
import { SAVED_DECKS, savedDeckSchema } from "./saved.ts";

function checkDeck({ state, config }: Draft, cardIds: number[]): Refusal | undefined {
  const owned = ownedCardIds(state.cards);
  for (const cardId of cardIds) {
    if (!findCard(config, cardId)) return refuse("unknown_card", { cardId });
    if (!owned.has(cardId)) return refuse("card_not_owned", { cardId });
  }
  if (hasDuplicates(cardIds)) return refuse("duplicate_card");
}

/** Also in a format that is not on offer, so that next week's deck can be prepared. */
function changeDeck(draft: Draft, formatId: string, cardIds: number[]): Refusal | undefined {
  const format = findFormat(draft.config, formatId);
  if (!format) return refuse("format_closed", { format: formatId });
  const unfit = checkDeck(draft, cardIds) ?? checkCap(draft.config, format, cardIds);
  if (unfit) return unfit;
  storeDeck(draft, formatId, cardIds);
}

export default {
  /** Replaces the deck of `format`, or Classic's without one. */
  "deck.set": rule({
    schema: z.strictObject({ type: z.literal("deck.set"), cardIds: deckSchema, format: z.optional(slug) }),
    run: (draft, { cardIds, format = CLASSIC_ID }) => changeDeck(draft, format, cardIds),
  }),
  // Naming one slot means that a tab left open cannot undo what another device did to the other four.
  /** Puts a card into the deck. */
  "deck.place": rule({
    schema: z.strictObject({
      type: z.literal("deck.place"),
      cardId: cardIdSchema,
      slot: integer(0, DECK_SIZE - 1),
      format: z.optional(slug),
    }),
    run: (draft, { cardId, slot, format = CLASSIC_ID }) =>
      changeDeck(draft, format, withCardInSlot(deckFor(draft.state, format), cardId, slot)),
  }),
  /** Exchanges cards of the deck for others. */
  "deck.swap": rule({
    schema: z.strictObject({
      type: z.literal("deck.swap"),
      swaps: z.array(z.strictObject({ leaves: cardIdSchema, joins: cardIdSchema })).check(
        z.minLength(1),
        z.maxLength(DECK_SIZE),
        z.refine((swaps) => !hasDuplicates(swaps.map(({ leaves }) => leaves))),
      ),
      format: z.optional(slug),
    }),
    run(draft, { swaps, format = CLASSIC_ID }) {
      const deck = deckFor(draft.state, format);
      if (swaps.some(({ leaves, joins }) => !deck.includes(leaves) || deck.includes(joins)))
        return refuse("stale_deck");
      return changeDeck(draft, format, withSwaps(deck, swaps));
    },
  }),
  /** Saves a deck, or frees its place. `replaces` is what is there now. */
  "deck.save": rule({
    schema: z.strictObject({
      type: z.literal("deck.save"),
      index: integer(0, SAVED_DECKS - 1),
      cardIds: savedDeckSchema,
      replaces: savedDeckSchema,
    }),
    run(draft, { index, cardIds, replaces }) {
      const { savedDecks } = draft.state;
      if (savedDecks[index]?.join() !== replaces?.join()) return refuse("stale_deck");
      const unfit = cardIds && checkDeck(draft, cardIds);
      if (unfit) return unfit;
      savedDecks[index] = cardIds;
      draft.events.push({ type: "deck.saved", index, cardIds });
    },
  }),
};
