import { DECK_SIZE, ELEMENTS, type Element, power } from "../../engine/card.ts";
import type { PlayerState } from "../../kernel/definition.ts";
import { at } from "../../kernel/lists.ts";
import { findCard } from "../cards/catalogue.ts";
import { canField, ownedCardIds } from "../collection/collection.ts";
import type { Format } from "../formats/config.ts";
import { costOfCard, type FormatBook, tallyDeck, traitOfDeck, traitsIn } from "../formats/costs.ts";
import type { Swap } from "./best.ts";

type CardOwner = Pick<PlayerState, "cards">;

/** Some of a deck's cards. */
interface Start {
  cardIds: number[];
  cost: number;
  /** How many are of the faction that is being gone through. */
  kin: number;
  trait: Element | undefined;
  swaps: number;
  power: number;
}

export function isDeckReady({ cards }: CardOwner, config: FormatBook, format: Format, deck: number[]): boolean {
  const areKnown = deck.every((cardId) => findCard(config, cardId));
  return areKnown && canField(cards, deck) && tallyDeck(config, format, deck).fits;
}

/** For each total cost, with `wanted` as its trait, another or none: the owned five that are closest to `deck`. */
function closestDecks(
  player: CardOwner,
  config: FormatBook,
  format: Format,
  deck: number[],
  wanted?: Element,
): Start[] {
  const owned = ownedCardIds(player.cards);
  const mostCost = (format.costCap ?? 0) + format.noTraitAllowance;
  let starts = new Map<number, Start>([[0, { cardIds: [], cost: 0, kin: 0, trait: undefined, swaps: 0, power: 0 }]]);

  /** Of two starts that the same cards can complete, only the closer matters, or else the stronger. */
  function consider(start: Start): void {
    const traitKind = start.trait ? 1 + Number(start.trait === wanted) : 0;
    const key = ((start.cost * 10 + start.cardIds.length) * 10 + start.kin) * 10 + traitKind;
    const rival = starts.get(key);
    if (!rival || (start.swaps - rival.swaps || rival.power - start.power) < 0) starts.set(key, start);
  }

  for (const faction of ELEMENTS) {
    const hasTrait = traitsIn(config, format).some(({ element }) => element === faction);
    for (const card of config.cards.filter(({ id, element }) => element === faction && owned.has(id))) {
      const cost = format.costCap === null ? 0 : costOfCard(config, card.id);
      for (const start of [...starts.values()]) {
        if (start.cardIds.length === DECK_SIZE || start.cost + cost > mostCost) continue;
        consider({
          cardIds: [...start.cardIds, card.id],
          cost: start.cost + cost,
          kin: start.kin + 1,
          trait: hasTrait && start.kin + 1 >= format.traitFrom ? faction : start.trait,
          swaps: start.swaps + Number(!deck.includes(card.id)),
          power: start.power + power(card.stats),
        });
      }
    }
    const finished = starts;
    starts = new Map();
    for (const start of finished.values()) consider({ ...start, kin: 0 });
  }
  return [...starts.values()].filter(({ cardIds }) => cardIds.length === DECK_SIZE);
}

/**
 * The fewest swaps that make a deck of owned cards within the cap, and of those the ones that keep the most cost.
 * The trait stays if any deck can keep it. Nothing if no five of the player's cards fit.
 */
export function repairDeck(player: CardOwner, config: FormatBook, format: Format, deck: number[]): Swap[] | undefined {
  if (isDeckReady(player, config, format, deck)) return [];
  const wanted = traitOfDeck(config, format, deck)?.element;
  const loses = ({ trait }: Start): number => Number(wanted !== undefined && trait !== wanted);
  const repaired = closestDecks(player, config, format, deck, wanted)
    .sort((a, b) => loses(a) - loses(b) || a.swaps - b.swaps || b.cost - a.cost || b.power - a.power)
    .find(({ cardIds }) => tallyDeck(config, format, cardIds).fits)?.cardIds;
  if (!repaired) return undefined;
  const onlyIn = (own: number[], other: number[]): number[] =>
    own.filter((cardId) => !other.includes(cardId)).sort((a, b) => costOfCard(config, b) - costOfCard(config, a));
  const joining = onlyIn(repaired, deck);
  return onlyIn(deck, repaired).map((leaves, index) => ({ leaves, joins: at(joining, index) }));
}
