import * as z from "zod/mini";
import { cardIdSchema, DECK_SIZE, power } from "../../engine/card.ts";
import { sum } from "../../kernel/lists.ts";
import type { Fighter } from "../cards/catalogue.ts";

export const deckSchema = z.array(cardIdSchema).check(z.length(DECK_SIZE));

export function deckPower(fighters: readonly Fighter[]): number {
  return sum(fighters.map((fighter) => power(fighter.stats)));
}

/** Puts a card in a slot. If the deck already holds it, the two slots trade places. */
export function withCardInSlot(deck: readonly number[], cardId: number, slot: number): number[] {
  const displaced = deck[slot] ?? cardId;
  return deck.map((current, index) => (index === slot ? cardId : current === cardId ? displaced : current));
}
