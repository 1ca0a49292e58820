import { power } from "../../engine/card.ts";
import type { Config, PlayerState } from "../../kernel/definition.ts";
import { ownedCardIds } from "../collection/collection.ts";
import { type Holder, ownedFighter } from "../growth/bonuses.ts";

type Builder = Holder & Pick<PlayerState, "deck">;

export interface Swap {
  leaves: number;
  joins: number;
}

export interface Upgrade extends Swap {
  /** In power, with every bonus. Always above 0. */
  gain: number;
}

/** Among cards of equal power, one with an ability comes first. A card that the config lacks has no power. */
export function strongestFirst(
  holder: Holder,
  config: Config,
  cardIds: Iterable<number>,
): { cardId: number; power: number }[] {
  return [...new Set(cardIds)]
    .map((cardId) => {
      const fighter = ownedFighter(holder, config, cardId);
      return { cardId, power: fighter ? power(fighter.stats) : 0, plain: Number(!fighter?.ability) };
    })
    .sort((a, b) => b.power - a.power || a.plain - b.plain || a.cardId - b.cardId);
}

/** The swaps that add the most power to the Classic deck, bringing in only these cards. */
export function deckUpgrades(player: Builder, config: Config, candidates: Iterable<number>): Upgrade[] {
  const bench = strongestFirst(player, config, candidates).filter(({ cardId }) => !player.deck.includes(cardId));
  return strongestFirst(player, config, player.deck)
    .reverse()
    .flatMap((weak, index) => {
      const strong = bench[index];
      if (!strong || strong.power <= weak.power) return [];
      return { leaves: weak.cardId, joins: strong.cardId, gain: strong.power - weak.power };
    });
}

export function withSwaps(deck: readonly number[], swaps: readonly Swap[]): number[] {
  return deck.map((cardId) => swaps.find(({ leaves }) => leaves === cardId)?.joins ?? cardId);
}

/** The five owned cards with the most power. Those already in the deck keep their slots and win ties. */
export function bestDeck(player: Builder, config: Config): number[] {
  return withSwaps(player.deck, deckUpgrades(player, config, ownedCardIds(player.cards)));
}
