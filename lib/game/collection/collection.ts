import * as z from "zod/mini";
import { cardIdSchema, type Rarity, rank, raritySchema } from "../cards/card.ts";
import { type Fighter, findCard, toFighter } from "../cards/catalogue.ts";
import type { Config } from "../config.ts";
import { sum } from "../core/lists.ts";
import { count } from "../core/schema.ts";

/** One stack for each card and edition owned, ordered by card id and then rarity. */
export const collectionSchema = z.array(z.object({ cardId: cardIdSchema, rarity: raritySchema, count }));
export type Collection = z.infer<typeof collectionSchema>;

/** Returns whether this is the first copy of that card in that edition. */
export function addCard(collection: Collection, cardId: number, rarity: Rarity): boolean {
  const stack = collection.find((owned) => owned.cardId === cardId && owned.rarity === rarity);
  if (stack) {
    stack.count += 1;
    return false;
  }
  collection.push({ cardId, rarity, count: 1 });
  collection.sort((a, b) => a.cardId - b.cardId || rank(a.rarity) - rank(b.rarity));
  return true;
}

/** The highest edition owned is the one that plays. */
export function ownedFighter(collection: Collection, config: Config, cardId: number): Fighter | undefined {
  const card = findCard(config, cardId);
  const best = collection.findLast((owned) => owned.cardId === cardId);
  return card && best && toFighter(card, best.rarity);
}

export function ownedFighters(collection: Collection, config: Config, cardIds: Iterable<number>): Fighter[] {
  return [...cardIds].flatMap((cardId) => ownedFighter(collection, config, cardId) ?? []);
}

export function ownedCardIds(collection: Collection): Set<number> {
  return new Set(collection.map((owned) => owned.cardId));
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
