import { DECK_SIZE, type Element, power } from "../../engine/card.ts";
import type { Config } from "../../kernel/definition.ts";
import { bestOf, sum } from "../../kernel/lists.ts";
import type { Format } from "../../systems/formats/config.ts";
import { costOfCard, tallyDeck } from "../../systems/formats/costs.ts";

interface Priced {
  id: number;
  element: Element;
  cost: number;
  power: number;
}

export interface FittedDeck {
  cardIds: number[];
  /** By how much its power is still above the limit, with nothing weaker left to swap in. */
  excess: number;
}

/** Gives nothing if no deck with the faction's trait fits the cap. */
type DeckFitter = (wanted: readonly number[], faction?: Element) => FittedDeck | undefined;

function idsOf(deck: readonly Priced[]): number[] {
  return deck.map(({ id }) => id);
}

/** Brings decks within a format's cap and down to a printed power, keeping enough of a faction for its trait. */
export function deckFitter(config: Config, format: Format, mostPower: number): DeckFitter {
  const pool: Priced[] = config.cards
    .filter(({ retired }) => !retired)
    .map(({ id, element, stats }) => ({ id, element, cost: costOfCard(config, id), power: power(stats) }))
    .sort((a, b) => b.power - a.power);

  /** Swaps the card that measures most for the next one down, of the faction if it has one. */
  function stepDown(deck: Priced[], measure: "cost" | "power", faction?: Element): Priced[] | undefined {
    const members = deck.filter(({ element }) => element === faction).length;
    for (const card of deck.toSorted((a, b) => b[measure] - a[measure])) {
      const lower = pool.filter((to) => to[measure] < card[measure] && to.cost <= card.cost && !deck.includes(to));
      const own = lower.filter(({ element }) => element === faction);
      const holdsTrait = card.element === faction && members <= format.traitFrom;
      const [next] = bestOf(own.length > 0 || holdsTrait ? own : lower, (to) => to[measure]);
      if (next) return deck.with(deck.indexOf(card), next);
    }
    return undefined;
  }

  function fit(deck: Priced[], faction?: Element): FittedDeck | undefined {
    const { fits } = tallyDeck(config, format, idsOf(deck));
    const excess = Math.max(sum(deck.map((card) => card.power)) - mostPower, 0);
    const next = (!fits || excess > 0) && stepDown(deck, fits ? "power" : "cost", faction);
    return (next && fit(next, faction)) || (fits ? { cardIds: idsOf(deck), excess } : undefined);
  }

  return (wanted, faction) => {
    const members = pool.filter(({ element }) => element === faction);
    // The faction's other cards stand in for any that are retired, repeated or missing for the trait.
    const choices = new Set([
      ...wanted.flatMap((id) => pool.find((card) => card.id === id) ?? []),
      ...members,
      ...pool,
    ]);
    const core = [...choices].filter((card) => members.includes(card)).slice(0, format.traitFrom);
    return fit([...new Set([...core, ...choices])].slice(0, DECK_SIZE), faction);
  };
}
