import type { Config } from "../../kernel/definition.ts";
import { givesCard } from "../../systems/bundle/config.ts";
import type { Boss } from "./config.ts";

/** The bosses whose first kill gives a card. */
export function raidSources({ raidBosses }: Config, cardId: number): Boss[] {
  return raidBosses.filter(({ retired, firstKillReward }) => !retired && givesCard(firstKillReward, cardId));
}
