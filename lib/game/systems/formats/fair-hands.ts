import { DECK_SIZE } from "../../engine/card.ts";
import { range } from "../../kernel/lists.ts";
import type { Stream } from "../../kernel/random.ts";
import { type Fighter, isInCirculation } from "../cards/catalogue.ts";
import type { Format } from "./config.ts";
import { checkCap, checkTrait, costOfCard, type FormatBook } from "./costs.ts";
import { printedHand } from "./deal.ts";

/** How often each place in the hand is offered another card. */
const SWAPS = 12;

/**
 * Five different cards that fit the format, as printed, and the same five for both players. Equal costs would not
 * do, since two hands of one cost can be far apart on the board.
 */
export function dealFairHands(config: FormatBook, format: Format, dice: Pick<Stream, "pick">): [Fighter[], Fighter[]] {
  const circulating = config.cards.filter(isInCirculation);
  const byCost = (circulating.length >= DECK_SIZE ? circulating : config.cards)
    .map(({ id, element }) => ({ id, element, cost: costOfCard(config, id) }))
    .sort((a, b) => a.cost - b.cost);
  const kin = byCost.filter(({ element }) => element === format.requiredTrait).slice(0, format.traitFrom);
  const pool = [...new Set([...kin, ...byCost])].map(({ id }) => id);
  // It starts from the cheapest hand and takes only swaps that fit, so a tight cap needs no luck.
  let cardIds = pool.slice(0, DECK_SIZE);
  for (const swap of range(SWAPS * DECK_SIZE)) {
    const cardId = dice.pick(pool);
    const swapped = cardIds.with(swap % DECK_SIZE, cardId);
    if (!cardIds.includes(cardId) && !(checkCap(config, format, swapped) ?? checkTrait(config, format, swapped)))
      cardIds = swapped;
  }
  return [printedHand(config, format, cardIds), printedHand(config, format, cardIds)];
}
