import type { Rarity } from "../../engine/card.ts";
import { unretired } from "../../kernel/checks.ts";
import type { Config } from "../../kernel/definition.ts";
import { sum } from "../../kernel/lists.ts";
import { salvageValue } from "../collection/salvage.ts";
import { findWare } from "../loadout/catalogue.ts";
import { type BundleParts, bundleOf } from "./config.ts";

/** What one copy of each kind counts for, in SNS. */
export interface Prices {
  card(config: Config, rarity: Rarity): number;
  gear(config: Config, gearId: string): number;
  skin(config: Config, skinId: string): number;
  item(config: Config, itemId: string): number;
}

/** The SNS that a player can turn it into. */
const RESALE_PRICES: Prices = {
  card: salvageValue,
  gear: () => 0,
  skin: () => 0,
  item: (config, itemId) => findWare(config, itemId)?.sellPrice ?? 0,
};

export function bundleWorth(config: Config, parts: BundleParts, prices = RESALE_PRICES): number {
  const { sns, cards, gear, skins, items } = bundleOf(config, parts);
  return sum([
    sns,
    ...cards.map(({ rarity, count }) => count * prices.card(config, rarity)),
    ...gear.map(({ gearId, count }) => count * prices.gear(config, gearId)),
    ...skins.map((skinId) => prices.skin(config, skinId)),
    ...items.map(({ itemId, count }) => count * prices.item(config, itemId)),
  ]);
}

export function firstKillsWorth(config: Config, bosses: { firstKillReward: BundleParts; retired: boolean }[]): number {
  return sum(unretired(bosses).map(({ firstKillReward }) => bundleWorth(config, firstKillReward)));
}
