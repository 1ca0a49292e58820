import type { Config } from "../../kernel/definition.ts";
import { sum } from "../../kernel/lists.ts";
import type { Banner, Pack } from "./config.ts";
import { oddsOf } from "./odds.ts";
import { allOffers } from "./table.ts";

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
