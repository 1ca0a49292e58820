import { printedRarity, RARITIES, type Rarity } from "../../engine/card.ts";
import type { Config } from "../../kernel/definition.ts";
import type { Path } from "../../kernel/problem.ts";
import { type Refusal, refuse } from "../../kernel/refusal.ts";
import { findCard } from "../cards/catalogue.ts";
import type { Card } from "../cards/config.ts";
import { byId, findWare } from "../loadout/catalogue.ts";
import type { Bundle } from "./bundle.ts";

/** The rarities in which a card exists: its printed one and, for a Gold card, the higher editions. */
export function editionsOf(card: Card): Rarity[] {
  return RARITIES.filter((rarity) => printedRarity(rarity) === card.rarity);
}

/** Each entry that the config lacks, and where it is. A retired one passes, so that a lost copy can be replaced. */
export function* checkBundle(config: Config, bundle: Partial<Bundle>): Iterable<[Refusal, Path]> {
  const { cards = [], gear = [], skins = [], items = [] } = bundle;
  for (const [index, skinId] of skins.entries())
    if (!byId(config.skins, skinId)) yield [refuse("unknown_skin", { skinId }), ["skins", index]];
  for (const [index, { cardId, rarity }] of cards.entries()) {
    const card = findCard(config, cardId);
    if (!card) yield [refuse("unknown_card", { cardId }), ["cards", index, "cardId"]];
    else if (!editionsOf(card).includes(rarity))
      yield [refuse("unknown_edition", { cardId }), ["cards", index, "rarity"]];
  }
  for (const [index, { gearId }] of gear.entries())
    if (!byId(config.gear, gearId)) yield [refuse("unknown_gear", { gearId }), ["gear", index, "gearId"]];
  for (const [index, { itemId }] of items.entries())
    if (!findWare(config, itemId)) yield [refuse("unknown_item", { itemId }), ["items", index, "itemId"]];
}
