import { DECK_SIZE, ELEMENTS, type Element } from "../../engine/card.ts";
import type { Config } from "../../kernel/definition.ts";
import { shuffled } from "../../kernel/fast-random.ts";
import { at, bestOf, range } from "../../kernel/lists.ts";
import type { Stream } from "../../kernel/random.ts";
import { styleOfLevel } from "../../systems/battle/levels.ts";
import { isInCirculation } from "../../systems/cards/catalogue.ts";
import type { Format } from "../../systems/formats/config.ts";
import { costOfCard, traitsIn } from "../../systems/formats/costs.ts";
import { dealRuleset, printedHand } from "../../systems/formats/deal.ts";
import { findFormat } from "../../systems/formats/offer.ts";
import { type DraftDeal, type DraftRival, OFFER_SIZE, type OfferedCard } from "./state.ts";
import { costOfPicks } from "./status.ts";

/** One more than an offer holds, so that no trait is certain. */
const FACTIONS_A_DAY = OFFER_SIZE + 1;
/** How many decks are tried for one that costs what a rival's should. */
const RIVAL_DECKS = 40;

interface Pool {
  cards: OfferedCard[];
  /** A card that costs no more than this is cheap. */
  cheapUpTo: number;
  /** What a deck may cost or, without a cap, what one of average cards does. */
  budget: number;
}

/** The cards that a draft in this format offers. Nothing if there are too few, or too few cheap ones. */
export function draftPool(config: Config, { costCap }: Format): Pool | undefined {
  const priced = config.cards.filter(isInCirculation).map(({ id, element, rarity, level, stats, ability }) => {
    return { id, element, rarity, level, stats, ...(ability && { ability }), cost: costOfCard(config, id) };
  });
  const budget = costCap ?? (costOfPicks({ picks: priced }) / priced.length) * DECK_SIZE;
  const fifthCheapest = priced.map(({ cost }) => cost).sort((a, b) => a - b)[DECK_SIZE - 1] ?? Infinity;
  const cheapUpTo = Math.max(Math.floor(budget / DECK_SIZE / 2), fifthCheapest);
  // A card that no deck could afford would be no choice.
  const cards = priced.filter(({ cost }) => costCap === null || cost + (DECK_SIZE - 1) * cheapUpTo <= costCap);
  const isEnough = cards.length >= DECK_SIZE * OFFER_SIZE && DECK_SIZE * cheapUpTo <= (costCap ?? Infinity);
  return isEnough ? { cards, cheapUpTo, budget } : undefined;
}

type Wish = (card: OfferedCard) => boolean;

/** Takes a card out of `cards`. It meets each wish in turn, unless that would leave none. */
function takeCard(cards: OfferedCard[], stream: Stream, ...wishes: Wish[]): OfferedCard {
  const card = stream.pick(wishes.reduce((kept, wish) => (kept.some(wish) ? kept.filter(wish) : kept), cards));
  cards.splice(cards.indexOf(card), 1);
  return card;
}

function factionsIn({ cards }: Pool): Element[] {
  return ELEMENTS.filter((faction) => cards.some(({ element }) => element === faction));
}

/** Each offer has three of the day's factions, a cheap card and a dear one. */
function dealOffers(pool: Pool, stream: Stream): OfferedCard[][] {
  const left = [...pool.cards];
  const today = shuffled(factionsIn(pool), stream).slice(0, FACTIONS_A_DAY);
  const absent = shuffled(range(DECK_SIZE), stream).map((turn) => today[turn % FACTIONS_A_DAY]);
  const isCheap: Wish = ({ cost }) => cost <= pool.cheapUpTo;
  const isDear: Wish = (card) => !isCheap(card);
  function suits(round: number, offer: OfferedCard[]): Wish {
    const taken = [absent[round], ...offer.map(({ element }) => element)];
    return ({ element }) => today.includes(element) && !taken.includes(element);
  }
  // The cheap ones go first, while there are sure to be five.
  const offers = range(DECK_SIZE).map((round) => [takeCard(left, stream, isCheap, suits(round, []))]);
  return offers.map((offer, round) => {
    offer.push(takeCard(left, stream, suits(round, offer), isDear));
    // With dear cards scarce, a deck has to be planned to use its cap.
    offer.push(takeCard(left, stream, suits(round, offer), (card) => round % 2 === 1 || isCheap(card)));
    return shuffled(offer, stream);
  });
}

/** A deck with a trait, which costs about `wanted`. */
function rivalDeck(pool: Pool, { traitFrom }: Format, wanted: number, stream: Stream): number[] {
  const decks = range(RIVAL_DECKS).map(() => {
    const [left, faction] = [[...pool.cards], stream.pick(factionsIn(pool))];
    return range(DECK_SIZE).map((slot) =>
      takeCard(left, stream, ({ element }) => slot >= traitFrom || element === faction),
    );
  });
  const closest = bestOf(decks, (picks) => -Math.abs(costOfPicks({ picks }) - wanted));
  return at(closest, 0).map(({ id }) => id);
}

/** Cards play as printed. One cap holds for every deck, so that a pick which completes a trait can never break it. */
export function draftFormatOf(config: Config, day: number): Format | undefined {
  const { formatIds } = config.dailyDraft;
  const named = findFormat(config, formatIds.at(day % formatIds.length));
  return named && { ...named, growthCounts: false, noTraitAllowance: 0 };
}

/** Nothing if the config has too few cards for the day's format. */
export function dealDraft(config: Config, day: number, stream: Stream): DraftDeal | undefined {
  const { draftRivals, winPoints } = config.dailyDraft;
  const named = draftFormatOf(config, day);
  const pool = named && draftPool(config, named);
  if (!named || !pool) return undefined;

  const offers = dealOffers(pool, stream);
  const traits = traitsIn(config, named).filter(
    (trait) =>
      offers.filter((offer) => offer.some(({ element }) => element === trait.element)).length >= named.traitFrom,
  );
  const format = { ...named, traitIds: traits.map(({ id }) => id) };
  const reserve = Math.max(...offers.map((offer) => Math.min(...offer.map(({ cost }) => cost))));

  const opener = stream.below(2);
  const rivals = draftRivals.map(({ aiLevel, costPercent }, index): DraftRival => {
    const hand = printedHand(config, named, rivalDeck(pool, named, (pool.budget * costPercent) / 100, stream));
    // From the offers and not the picks, so that the tiles are the same for everyone.
    const ruleset = dealRuleset(named, [hand, offers.flat()], stream);
    const first = (opener + index) % 2 === 0 ? 0 : 1;
    return { hand, level: aiLevel, style: styleOfLevel(config, aiLevel), first, ...(ruleset && { ruleset }) };
  });
  return { terms: { format, traits, reserve, winPoints }, offers, rivals, seed: stream.seed() };
}
