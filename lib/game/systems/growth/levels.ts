import type { GrowthConfig } from "./config.ts";

export interface LevelProgress {
  level: number;
  /** Experience since this level began. */
  gathered: number;
  /** What this level takes in all; nothing at the highest. */
  needed: number | undefined;
}

export function progressOf(experience: number, { levelCosts }: GrowthConfig): LevelProgress {
  let [level, gathered] = [1, experience];
  for (const needed of levelCosts) {
    if (gathered < needed) return { level, gathered, needed };
    gathered -= needed;
    level++;
  }
  return { level, gathered, needed: undefined };
}
