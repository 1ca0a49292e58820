import * as z from "zod/mini";
import { raritySchema } from "../../engine/card.ts";
import { kind } from "../../kernel/fields.ts";
import { integer, slug } from "../../kernel/schema.ts";
import { cardReference } from "../cards/config.ts";

export const MAX_SNS = 10_000_000;
export const MAX_STACKS = 20;
export const MAX_COPIES = 999;

export const gearReference = kind("gear", slug);
const count = integer(1, MAX_COPIES);

/** One entry of each of a bundle's lists. */
export const bundleEntries = {
  cards: z.strictObject({ cardId: cardReference, rarity: raritySchema, count }),
  gear: z.strictObject({ gearId: gearReference, count }),
  /** Given, and never taken back. */
  skins: kind("skin", slug),
  /** Of the loadout. They go to the stash. */
  items: z.strictObject({ itemId: kind("item", slug), count }),
};
export type Stack = z.infer<typeof bundleEntries.cards>;

/** What anything gives: mail, a grant, a season's end or a mode. The API calls it `goods`. */
export const bundleSchema = z.strictObject({
  sns: z._default(integer(0, MAX_SNS), 0),
  cards: z._default(z.array(bundleEntries.cards).check(z.maxLength(MAX_STACKS)), []),
  gear: z.optional(z.array(bundleEntries.gear).check(z.maxLength(MAX_STACKS))),
  skins: z.optional(z.array(bundleEntries.skins).check(z.maxLength(MAX_STACKS))),
  items: z.optional(z.array(bundleEntries.items).check(z.maxLength(MAX_STACKS))),
});
export type Bundle = z.infer<typeof bundleSchema>;

export const EMPTY_BUNDLE: Bundle = { sns: 0, cards: [] };

export function isEmpty({ sns, cards, gear, skins, items }: Bundle): boolean {
  return sns === 0 && [cards, gear, skins, items].every((list) => !list?.length);
}
