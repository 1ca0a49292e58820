import * as z from "zod/mini";
import { cardIdSchema, printedRarity, RARITIES, type Rarity, raritySchema } from "../../engine/card.ts";
import type { Config } from "../../kernel/definition.ts";
import { type Refusal, refuse } from "../../kernel/refusal.ts";
import { integer, slug } from "../../kernel/schema.ts";
import { findCard } from "../cards/catalogue.ts";
import type { Card } from "../cards/config.ts";

export const MAX_SNS = 10_000_000;
export const MAX_STACKS = 20;
export const MAX_COPIES = 999;

const stackSchema = z.strictObject({ cardId: cardIdSchema, rarity: raritySchema, count: integer(1, MAX_COPIES) });
export type Stack = z.infer<typeof stackSchema>;

/** What staff grant, take back or attach to mail. */
export const goodsSchema = z.strictObject({
  sns: z._default(integer(0, MAX_SNS), 0),
  cards: z._default(z.array(stackSchema).check(z.maxLength(MAX_STACKS)), []),
  /** Given, and never taken back. */
  skins: z.optional(z.array(slug).check(z.maxLength(MAX_STACKS))),
});
export type Goods = z.infer<typeof goodsSchema>;

export const NO_GOODS: Goods = { sns: 0, cards: [] };

export function isEmpty({ sns, cards, skins }: Goods): boolean {
  return sns === 0 && cards.length === 0 && !skins?.length;
}

/** The rarities in which a card exists: its printed one and, for a Gold card, the higher editions. */
export function editionsOf(card: Card): Rarity[] {
  return RARITIES.filter((rarity) => printedRarity(rarity) === card.rarity);
}

/** Refuses a card that nobody could draw or fuse. A retired one passes, so that a lost copy can be replaced. */
export function checkGoods(config: Config, { cards, skins = [] }: Goods): Refusal | undefined {
  if (skins.some((skinId) => !config.skins.some(({ id }) => id === skinId))) return refuse("unknown_skin");
  for (const { cardId, rarity } of cards) {
    const card = findCard(config, cardId);
    if (!card) return refuse("unknown_card", { cardId });
    if (!editionsOf(card).includes(rarity)) return refuse("unknown_edition", { cardId });
  }
}
