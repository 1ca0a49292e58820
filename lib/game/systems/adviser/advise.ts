// Finds strong decks in a player's collection by playing battles.
import { DECK_SIZE, power } from "../../engine/card.ts";
import type { Config } from "../../kernel/definition.ts";
import { fastRandom, shuffled } from "../../kernel/fast-random.ts";
import { range, sum } from "../../kernel/lists.ts";
import { type Fighter, findCard, toFighter } from "../cards/catalogue.ts";
import { ownedCardIds } from "../collection/collection.ts";
import type { Format } from "../formats/config.ts";
import { traitsIn } from "../formats/costs.ts";
import { countedIn, withFormat } from "../formats/deal.ts";
import { type Holder, ownedFighter } from "../growth/bonuses.ts";
import { type DeckPick, type DeckTheme, deckKey, filledDeck, fitsFor, picksOf, variantsOf } from "./candidates.ts";
import { mostPowerfulDeck } from "./most-powerful.ts";
import { type Entrant, entrant, meanOf, PLAY, type PracticeGround } from "./practice-ground.ts";
import { type Heat, race } from "./race.ts";

export interface AdvisedDeck {
  cardIds: number[];
  /** The share of fresh practice battles that it won against the most powerful deck and other strong ones. A draw counts half. */
  score: number;
}

export interface Advice {
  /** Up to three, the best first. None if no five of the cards fit the format. */
  decks: AdvisedDeck[];
  /** The card not owned that would help most, the deck that it would make, and what that adds to the best score. */
  missing: { cardId: number; cardIds: number[]; gain: number } | undefined;
}

export interface AdviceRequest {
  config: Config;
  format: Format;
  player: Holder;
  seed: number;
}

const FIRST_DECKS = 96;
const ROUNDS = 4;
const VARIANTS = 48;
const DECKS_OFFERED = 3;
/** Two offers share at most this many cards, if the collection allows. */
const MOST_SHARED = 3;

/** A smaller gain could be luck. */
const LEAST_GAIN = 0.05;

const heat = (meetings: number, play: Heat["play"], keep: number): Heat => ({ meetings, play, keep });
const SIFTING = [heat(5, PLAY.quick, 20), heat(10, PLAY.fair, 8), heat(20, PLAY.fair, 5)];
const FINAL = [heat(16, PLAY.expert, 5)];
const MISSING = [heat(5, PLAY.quick, 24), heat(10, PLAY.fair, 8), heat(24, PLAY.fair, 1)];
const SCORING = [heat(36, PLAY.expert, Infinity)];
/** About what all the races come to. */
const MEETINGS = 4300;

function differentOnes(ranked: Entrant[]): Entrant[] {
  const chosen: Entrant[] = [];
  for (const mostShared of [MOST_SHARED, DECK_SIZE - 1]) {
    for (const own of ranked) {
      const isNew = chosen.every(
        ({ cardIds }) => cardIds.filter((id) => own.cardIds.includes(id)).length <= mostShared,
      );
      if (isNew && chosen.length < DECKS_OFFERED) chosen.push(own);
    }
  }
  return chosen;
}

function* search({ config, format, player, seed }: AdviceRequest): Generator<number, Advice> {
  const ground: PracticeGround = { config, format, dice: fastRandom(seed) };
  const { dice } = ground;
  const fighters = new Map<number, Fighter>(
    config.cards.map((card) => [
      card.id,
      countedIn(config, format, ownedFighter(player, config, card.id) ?? toFighter(card)),
    ]),
  );
  const powerOf = (cardId: number): number => power(fighters.get(cardId)?.stats ?? [0, 0, 0, 0]);
  const worthOf = (cardId: number): number => powerOf(cardId) + (findCard(config, cardId)?.ability ? 4 : 0);
  const owned = ownedCardIds(player.cards);
  const all = picksOf(
    ground,
    config.cards.filter(({ id, retired }) => owned.has(id) || !retired).map(({ id }) => id),
    worthOf,
  );
  // Without costs, only the stronger cards are worth a battle.
  const picks = all
    .filter(({ cardId }) => owned.has(cardId))
    .sort((a, b) => b.worth - a.worth)
    .slice(0, format.costCap === null ? 18 : undefined);
  const handOf = (cardIds: number[]): Fighter[] =>
    withFormat(
      config,
      format,
      cardIds.flatMap((cardId) => fighters.get(cardId) ?? []),
    );
  const picksIn = ({ cardIds }: Entrant): DeckPick[] => all.filter(({ cardId }) => cardIds.includes(cardId));
  const enter = (decks: (DeckPick[] | undefined)[]): Entrant[] => {
    const lists = decks.filter((deck) => deck !== undefined).map((deck) => deck.map(({ cardId }) => cardId));
    return [...new Map(lists.map((cardIds) => [deckKey(cardIds), cardIds])).values()].map((cardIds) =>
      entrant(handOf(cardIds)),
    );
  };

  const plain = mostPowerfulDeck(ground, picks, powerOf);
  const themes: DeckTheme[] = ["any", ...traitsIn(config, format).map(({ element }) => element)].filter((theme) =>
    filledDeck(ground, picks, [], theme as DeckTheme, 40),
  ) as DeckTheme[];
  const first = enter([
    plain,
    ...range(themes.length && FIRST_DECKS).map(() => filledDeck(ground, picks, [], dice.pick(themes), 12)),
  ]);
  const [yardstick] = first;
  if (!yardstick) return { decks: [], missing: undefined };

  // The rivals are the deck with the most power and the best found so far, so they are of the player's own strength.
  const fieldOf = (leaders: Entrant[]): Fighter[][] => leaders.flatMap(({ hand }) => [yardstick.hand, hand]);
  let leaders = yield* race(ground, first, fieldOf(first.slice(0, 8)), SIFTING);
  const finalists = differentOnes(leaders).map(picksIn);
  const field = fieldOf(leaders);
  for (const round of range(ROUNDS)) {
    const parents = leaders.slice(0, round < ROUNDS / 2 ? 3 : 2).map(picksIn);
    const variants = parents.flatMap((deck) => variantsOf(ground, picks, deck, "any", VARIANTS / parents.length));
    const kept = leaders.map((own) => deckKey(own.cardIds));
    const risers = yield* race(
      ground,
      enter(variants).filter((own) => !kept.includes(deckKey(own.cardIds))),
      field,
      SIFTING.slice(0, -1),
    );
    leaders = yield* race(ground, [...leaders, ...risers.slice(0, 5)], field, SIFTING.slice(-1));
  }
  const winners = yield* race(ground, leaders, field, FINAL);
  const offered = differentOnes([...winners, ...enter(finalists), yardstick]);

  const best = picksIn(winners[0] ?? yardstick);
  const fits = fitsFor(ground, "any");
  const wishes = all
    .filter(({ cardId }) => !owned.has(cardId))
    .flatMap((wish) => best.map((leaving) => best.map((pick) => (pick === leaving ? wish : pick))).filter(fits))
    .map((deck) => ({ deck, worth: sum(deck.map(({ worth }) => worth)) }));
  const likeliest = shuffled(wishes, dice)
    .sort((a, b) => b.worth - a.worth)
    .slice(0, FIRST_DECKS);
  const wished = yield* race(ground, enter(likeliest.map(({ deck }) => deck)), field, MISSING);

  // Fresh battles, because a race's winner is partly its luckiest deck.
  const scored = [...offered, ...wished].map(({ hand }) => entrant(hand));
  yield* race(ground, scored, field, SCORING);
  const decks = scored
    .slice(0, offered.length)
    .map((own) => ({ cardIds: own.cardIds, score: meanOf(own) }))
    .sort((a, b) => b.score - a.score);
  const dream = scored[offered.length];
  const gain = dream ? meanOf(dream) - (decks[0]?.score ?? 0) : 0;
  const cardId = dream?.cardIds.find((id) => !owned.has(id));
  return {
    decks,
    missing: dream && cardId && gain >= LEAST_GAIN ? { cardId, cardIds: dream.cardIds, gain } : undefined,
  };
}

/** Pauses often, with its progress from 0 to 1. The same request always gives the same advice. */
export function* advise(request: AdviceRequest): Generator<number, Advice> {
  const steps = search(request);
  for (let meetings = 0; ; ) {
    const step = steps.next();
    if (step.done) return step.value;
    meetings += step.value;
    yield Math.min(meetings / MEETINGS, 1);
  }
}
