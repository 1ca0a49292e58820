import { unretired } from "../../kernel/checks.ts";
import type { Config } from "../../kernel/definition.ts";
import { sum } from "../../kernel/lists.ts";
import { findCard } from "../cards/catalogue.ts";
import { salvageValue } from "../collection/salvage.ts";
import type { Reward } from "./config.ts";

/** A card counts as the SNS that it can be turned into. */
export function cardSalvage(config: Config, cardId: number | null): number {
  const card = cardId === null ? undefined : findCard(config, cardId);
  return card ? salvageValue(config, card.rarity) : 0;
}

export function rewardsWorth(config: Config, rewards: Reward[]): number {
  return sum(rewards.map(({ sns, cardId }) => sns + cardSalvage(config, cardId)));
}

export function firstKillsWorth(config: Config, bosses: { firstKillReward: Reward; retired: boolean }[]): number {
  const rewards = unretired(bosses).map(({ firstKillReward }) => firstKillReward);
  return rewardsWorth(config, rewards);
}
