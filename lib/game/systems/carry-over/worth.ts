// What things count for against the allowance, in SNS. Every figure is the config's.

import type { Rarity } from "../../engine/card.ts";
import type { Config, PlayerState } from "../../kernel/definition.ts";
import { at, sum } from "../../kernel/lists.ts";
import type { Prices } from "../bundle/worth.ts";
import { salvageValue } from "../collection/salvage.ts";
import { GRADES } from "../gear/pack-config.ts";
import { findWare } from "../loadout/catalogue.ts";
import type { Skin } from "../skins/config.ts";
import { featReached } from "../skins/feats.ts";

/** A card valued below what it dismantles for would be a way round the allowance. */
export function cardWorth(config: Config, rarity: Rarity): number {
  return Math.max(config.carry.cardValues[rarity], Math.ceil(salvageValue(config, rarity)));
}

export function gearWorth({ carry, gear }: Config, gearId: string | null | undefined): number {
  const item = gear.find(({ id }) => id === gearId);
  return item ? carry.gearValues[at(GRADES, item.bonus - 1)] : 0;
}

export function skinWorth({ carry }: Config, { price }: Skin): number {
  return Math.max(price, carry.skinValue);
}

/** Its price, and never less than it sells for. */
export function wareWorth(config: Config, itemId: string): number {
  const ware = findWare(config, itemId);
  return Math.max(ware?.price ?? 0, ware?.sellPrice ?? 0, 1);
}

export const CARRY_OVER_PRICES: Prices = {
  card: cardWorth,
  gear: gearWorth,
  skin: (config, skinId) => sum(config.skins.map((skin) => (skin.id === skinId ? skinWorth(config, skin) : 0))),
  item: wareWorth,
};

type Feats = Pick<PlayerState, "growth" | "record">;

/** Of the skins that these feats would let the player unlock, beyond what they would still pay for them. */
export function featsWorth(config: Config, state: PlayerState, feats: Partial<Feats>): number {
  const isEarned = (player: Feats, { requirement }: Skin): boolean =>
    !requirement || featReached(requirement.feat, player, config) >= requirement.atLeast;
  const opened = config.skins.filter(
    (skin) =>
      !state.skins.unlocked.includes(skin.id) && !isEarned(state, skin) && isEarned({ ...state, ...feats }, skin),
  );
  return sum(opened.map((skin) => skinWorth(config, skin) - skin.price));
}
