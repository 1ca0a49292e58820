import type { Game } from "@/lib/client/game.ts";
import { type Fighter, findCard, toFighter } from "@/lib/game/systems/cards/catalogue.ts";
import type { Format } from "@/lib/game/systems/formats/config.ts";
import { costOfCard } from "@/lib/game/systems/formats/costs.ts";
import { countedIn, withFormat } from "@/lib/game/systems/formats/deal.ts";
import { ownedFighter } from "@/lib/game/systems/growth/bonuses.ts";

export interface InFormat {
  game: Game;
  format: Format;
}

/** Before any trait. A card that the player lacks shows as printed, and one that the config lacks as a blank. */
export function cardInFormat({ game: { player, config }, format }: InFormat, cardId: number): Fighter {
  const card = findCard(config, cardId);
  if (!card) return { cardId, rarity: "bronze", stats: [0, 0, 0, 0] };
  return countedIn(config, format, ownedFighter(player, config, cardId) ?? toFighter(card));
}

/** With the numbers that a battle would deal. */
export function deckInFormat(place: InFormat, cardIds: number[]): Fighter[] {
  return withFormat(
    place.game.config,
    place.format,
    cardIds.map((cardId) => cardInFormat(place, cardId)),
  );
}

export function shownCost({ game, format }: InFormat, cardId: number): number | undefined {
  return format.costCap === null ? undefined : costOfCard(game.config, cardId);
}
