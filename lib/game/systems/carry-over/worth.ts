// What things count for against the allowance, in SNS. Every figure is the config's.
import type { Rarity } from "../../engine/card.ts";
import type { Config, PlayerState } from "../../kernel/definition.ts";
import { at, sum } from "../../kernel/lists.ts";
import { findCard } from "../cards/catalogue.ts";
import { salvageValue } from "../collection/salvage.ts";
import { GRADES } from "../gear/pack-config.ts";
import type { Reward } from "../rewards/config.ts";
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

export function rewardWorth(config: Config, { sns, cardId, gearId }: Partial<Reward>): number {
  const card = cardId ? findCard(config, cardId) : undefined;
  return (sns ?? 0) + (card ? cardWorth(config, card.rarity) : 0) + gearWorth(config, gearId);
}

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
