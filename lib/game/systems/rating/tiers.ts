import type { Config } from "../../kernel/definition.ts";
import { reachedStep } from "../../kernel/lists.ts";
import type { Tier } from "./config.ts";

export function tierOf({ ranked }: Config, rating: number): Tier {
  return reachedStep(ranked.tiers, ({ fromRating }) => fromRating, rating);
}

export function nextTier({ ranked }: Config, rating: number): Tier | undefined {
  return ranked.tiers.filter(({ fromRating }) => fromRating > rating).sort((a, b) => a.fromRating - b.fromRating)[0];
}
