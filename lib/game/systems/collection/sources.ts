import { sum } from "../../kernel/lists.ts";
import type { Boss } from "../../modes/raid/config.ts";
import type { Chapter } from "../../modes/story/config.ts";
import { liveChapters } from "../../modes/story/progress.ts";
import type { Floor } from "../../modes/tower/config.ts";
import type { Config } from "../../play/config.ts";
import type { Banner, Pack } from "../shop/config.ts";
import { oddsOf } from "../shop/odds.ts";
import { allOffers } from "../shop/table.ts";
import { FUSED_RARITIES, type FusedRarity, fusionOdds, givesRandomCard } from "../workshop/fusion.ts";

export interface PackSource {
  pack: Pack;
  /** The running banner, if it features the card. */
  banner: Banner | undefined;
  /** The effective chance that one draw is this card, in any edition. */
  chance: number;
}

/** The packs that can give a card, the likeliest first. */
export function packSources(config: Config, cardId: number, now: number): PackSource[] {
  return allOffers(config, now)
    .map(({ pack, banner, table }) => ({
      pack,
      banner: banner?.featured.some((pick) => pick.cardId === cardId) ? banner : undefined,
      chance: sum(oddsOf(table).cards.map((odds) => (odds.cardId === cardId ? odds.effective : 0))),
    }))
    .filter(({ chance }) => chance > 0)
    .sort((a, b) => b.chance - a.chance);
}

/** The fusions that can give a card to someone who lacks it. */
export function fusionSources(config: Config, cardId: number): { rarity: FusedRarity; chance: number }[] {
  return FUSED_RARITIES.filter(givesRandomCard).flatMap((rarity) =>
    fusionOdds(config, rarity)
      .filter((result) => result.cardId === cardId)
      .map(({ chance }) => ({ rarity, chance })),
  );
}

/** The chapters whose boss gives a card, numbered as the story shows them. */
export function storySources(config: Config, cardId: number): { chapter: Chapter; number: number }[] {
  return liveChapters(config).flatMap((chapter, index) =>
    chapter.cardId === cardId ? { chapter, number: index + 1 } : [],
  );
}

/** The bosses whose first kill gives a card. */
export function raidSources({ raidBosses }: Config, cardId: number): Boss[] {
  return raidBosses.filter(({ retired, firstKillReward }) => !retired && firstKillReward.cardId === cardId);
}

/** The floors whose first clear gives a card. */
export function towerSources({ towerFloors }: Config, cardId: number): Floor[] {
  return towerFloors.filter(({ firstClear }) => firstClear.cardId === cardId);
}
