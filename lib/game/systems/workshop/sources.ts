import type { Config } from "../../kernel/definition.ts";
import { FUSED_RARITIES, type FusedRarity, fusionOdds, givesRandomCard } from "./fusion.ts";

/** The fusions that can give a card to someone who lacks it. */
export function fusionSources(config: Config, cardId: number): { rarity: FusedRarity; chance: number }[] {
  return FUSED_RARITIES.filter(givesRandomCard).flatMap((rarity) =>
    fusionOdds(config, rarity)
      .filter((result) => result.cardId === cardId)
      .map(({ chance }) => ({ rarity, chance })),
  );
}
