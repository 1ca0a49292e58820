import * as z from "zod/mini";
import { kind, sns } from "../../kernel/fields.ts";
import { type Catalogue, findCard } from "../cards/catalogue.ts";
import { cardReference } from "../cards/config.ts";
import { type Bundle, bundleEntries, gearReference, MAX_STACKS } from "./bundle.ts";

/** Half a bundle's, so that a season's mail has room for its prizes too. */
export const MAX_SETTING_STACKS = MAX_STACKS / 2;

function listOf<Entry extends z.ZodMiniType>(entry: Entry): z.ZodMiniOptional<z.ZodMiniArray<Entry>> {
  return z.optional(kind("bundle", z.array(entry).check(z.maxLength(MAX_SETTING_STACKS))));
}

/** Spread into any object of the config, these get the console's fields and the publish checks of a bundle. */
export const bundleLists = {
  cards: listOf(bundleEntries.cards),
  gear: listOf(bundleEntries.gear),
  skins: listOf(bundleEntries.skins),
  items: listOf(bundleEntries.items),
};

/** A bundle as the config writes it. `cardId` is one more card, in its printed rarity, and `gearId` one more piece. */
export const bundleSettingSchema = z.strictObject({
  sns: sns(0),
  cardId: z.nullable(cardReference),
  gearId: z.nullable(gearReference),
  ...bundleLists,
});
export type BundleSetting = z.infer<typeof bundleSettingSchema>;

/** A bundle, a setting, or a part of either. */
export type BundleParts = Partial<BundleSetting>;

/** Those that are not empty, out of an object that may hold other settings too. */
export function listsIn({ cards, gear, skins, items }: BundleParts): Pick<BundleParts, keyof typeof bundleLists> {
  return Object.fromEntries(Object.entries({ cards, gear, skins, items }).filter(([, list]) => list?.length));
}

export function bundleOf(config: Catalogue, parts: BundleParts): Required<Bundle> {
  const { sns = 0, cardId, gearId, cards = [], gear = [], skins = [], items = [] } = parts;
  const card = cardId ? findCard(config, cardId) : undefined;
  return {
    sns,
    cards: card ? [{ cardId: card.id, rarity: card.rarity, count: 1 }, ...cards] : cards,
    gear: gearId ? [{ gearId, count: 1 }, ...gear] : gear,
    skins,
    items,
  };
}

export function givesCard(parts: BundleParts, cardId: number): boolean {
  return [parts, ...(parts.cards ?? [])].some((given) => given.cardId === cardId);
}
