import { sum } from "../kernel/lists.ts";
import type { Path } from "../kernel/problem.ts";
import type { Config } from "../play/config.ts";
import { findCard } from "../systems/cards/catalogue.ts";
import { salvageValue } from "../systems/collection/salvage.ts";
import type { Reward } from "../systems/rewards/config.ts";
import type { LedgerReason } from "../systems/wallet/events.ts";

/** `joining` is all that an account gets only once: on its first day, or for a first win. */
export const PERIODS = ["daily", "joining"] as const;
export type Period = (typeof PERIODS)[number];

/** The most SNS that one source gives a player, whether or not it is switched on. */
export interface Gain {
  period: Period;
  reason: LedgerReason;
  /** The setting that bounds it. */
  path: Path;
  /** Infinity if nothing does. */
  most: number;
}

export function daily(reason: LedgerReason, path: Path, most: number): Gain {
  return { period: "daily", reason, path, most };
}

export function once(reason: LedgerReason, path: Path, most: number): Gain {
  return { period: "joining", reason, path, most };
}

export function unretired<Entry extends { retired: boolean }>(entries: Entry[]): Entry[] {
  return entries.filter(({ retired }) => !retired);
}

/** A card counts as the SNS that it can be turned into. */
export function cardWorth(config: Config, cardId: number | null): number {
  const card = cardId === null ? undefined : findCard(config, cardId);
  return card ? salvageValue(config, card.rarity) : 0;
}

export function rewardsWorth(config: Config, rewards: Reward[]): number {
  return sum(rewards.map(({ sns, cardId }) => sns + cardWorth(config, cardId)));
}

export function firstKillsWorth(config: Config, bosses: { firstKillReward: Reward; retired: boolean }[]): number {
  const rewards = unretired(bosses).map(({ firstKillReward }) => firstKillReward);
  return rewardsWorth(config, rewards);
}
