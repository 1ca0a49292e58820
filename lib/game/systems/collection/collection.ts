import * as z from "zod/mini";
import { cardIdSchema, type Rarity, rank, raritySchema } from "../../engine/card.ts";
import type { Config } from "../../kernel/definition.ts";
import { hasDuplicates, sum } from "../../kernel/lists.ts";
import { count } from "../../kernel/schema.ts";

/** One stack for each card and edition owned, ordered by card id and then rarity. */
export const collectionSchema = z.array(z.object({ cardId: cardIdSchema, rarity: raritySchema, count }));
export type Collection = z.infer<typeof collectionSchema>;

function stackOf(collection: Collection, cardId: number, rarity: Rarity): Collection[number] | undefined {
  return collection.find((owned) => owned.cardId === cardId && owned.rarity === rarity);
}

/** Returns whether this is the first copy of that card in that edition. */
export function addCard(collection: Collection, cardId: number, rarity: Rarity, copies = 1): boolean {
  const stack = stackOf(collection, cardId, rarity);
  if (stack) {
    stack.count += copies;
    return false;
  }
  collection.push({ cardId, rarity, count: copies });
  collection.sort((a, b) => a.cardId - b.cardId || rank(a.rarity) - rank(b.rarity));
  return true;
}

/** An emptied stack goes too, because a stack is what makes a card owned. */
export function removeCards(collection: Collection, cardId: number, rarity: Rarity, copies: number): void {
  const stack = stackOf(collection, cardId, rarity);
  if (!stack) return;
  stack.count -= copies;
  if (stack.count <= 0) collection.splice(collection.indexOf(stack), 1);
}

/** The highest edition owned. */
export function playingEdition(cards: Collection, cardId: number): Rarity | undefined {
  return cards.findLast((owned) => owned.cardId === cardId)?.rarity;
}

export function ownedCardIds(collection: Collection): Set<number> {
  return new Set(collection.map((owned) => owned.cardId));
}

/** Different cards, each of them owned. */
export function canField(collection: Collection, cardIds: readonly number[]): boolean {
  const owned = ownedCardIds(collection);
  return !hasDuplicates(cardIds) && cardIds.every((cardId) => owned.has(cardId));
}

/** A retired card counts only for those who have it. */
export function collectionProgress(collection: Collection, config: Config): { owned: number; total: number } {
  const ids = ownedCardIds(collection);
  return { owned: ids.size, total: config.cards.filter((card) => !card.retired || ids.has(card.id)).length };
}

/** Over all editions. */
export function copiesOf(collection: Collection, cardId: number): number {
  return sum(collection.filter((owned) => owned.cardId === cardId).map((owned) => owned.count));
}

/** In one edition. */
export function copiesIn(collection: Collection, cardId: number, rarity: Rarity): number {
  return stackOf(collection, cardId, rarity)?.count ?? 0;
}
