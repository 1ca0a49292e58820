import { describe, expect, test } from "vitest";
import { fastRandom } from "../../../lib/game/kernel/fast-random.ts";
import { sum } from "../../../lib/game/kernel/lists.ts";
import { picksOf, variantsOf } from "../../../lib/game/systems/adviser/candidates.ts";
import { mostPowerfulDeck } from "../../../lib/game/systems/adviser/most-powerful.ts";
import { findCard } from "../../../lib/game/systems/cards/catalogue.ts";
import { type DeckCondition, meetsCondition } from "../../../lib/game/systems/deck/condition.ts";
import { strongestDecks } from "../../../lib/game/systems/deck/strongest.ts";
import { tallyDeck } from "../../../lib/game/systems/formats/costs.ts";
import { CLASSIC_FORMAT, findFormat } from "../../../lib/game/systems/formats/offer.ts";
import { lossTips } from "../../../lib/game/systems/review/tips.ts";
import { configWith, must } from "../../support/game.ts";
import { keeper } from "../../support/heroes.ts";

const config = configWith();
const format = { ...must(findFormat(config, "story-human")), costCap: 30 };

function owning(...extra: number[]) {
  const game = keeper(config);
  for (const cardId of extra)
    game.state.cards.push({ cardId, rarity: must(findCard(config, cardId)).rarity, count: 1 });
  return game;
}

function choices(cardIds: number[], size: number): number[][] {
  return size === 0
    ? [[]]
    : cardIds.flatMap((id, index) => choices(cardIds.slice(index + 1), size - 1).map((rest) => [id, ...rest]));
}

test.each<DeckCondition>([
  {},
  { maxCost: 12 },
  { maxRarity: "bronze" },
  { faction: "human", factionCards: 4 },
  { cardId: 11, maxCost: 20 },
])("the strongest deck for %j is the best of all that the cards make", (condition) => {
  const { state } = owning(5, 7, 43, 45, 46, 48, 94, 110);
  const strength = (deck: number[]) =>
    sum(deck.flatMap((id) => must(findCard(config, id)).stats.map((side) => side ** 2)));
  const legal = choices(
    state.cards.map(({ cardId }) => cardId),
    5,
  ).filter((deck) => tallyDeck(config, format, deck).fits && meetsCondition(config, condition, deck));
  expect(strength(must(strongestDecks(state, config, format, condition)[0]))).toBe(Math.max(...legal.map(strength)));
});

test("each condition turns a deck down", () => {
  const deck = [41, 42, 46, 1, 11];
  const { cost } = tallyDeck(config, format, deck);
  const meets = (condition: DeckCondition) => meetsCondition(config, { faction: "human", ...condition }, deck);
  expect(meets({ maxCost: cost, maxRarity: "silver", factionCards: 3, cardId: 46 })).toBe(true);
  const stricter: DeckCondition[] = [
    { maxCost: cost - 1 },
    { maxRarity: "bronze" },
    { factionCards: 4 },
    { cardId: 47 },
  ];
  expect(stricter.filter(meets)).toEqual([]);
});

test("the adviser tries only decks with the trait that a fight asks for", () => {
  const asked = { ...format, costCap: null, requiredTrait: "human" as const };
  const ground = { config, format: asked, dice: fastRandom(1) };
  const picks = picksOf(ground, [41, 42, 43, 107, 108, 109, 110], (cardId) => cardId);
  const first = must(mostPowerfulDeck(ground, picks, (cardId) => cardId));
  const traits = [first, ...variantsOf(ground, picks, first, "any", 5)].map(
    (deck) =>
      tallyDeck(
        config,
        asked,
        deck.map(({ cardId }) => cardId),
      ).trait?.element,
  );
  expect([traits.length > 1, new Set(traits)]).toEqual([true, new Set(["human"])]);
});

test("the best gear moves onto a deck, from the bag before other cards, and none is copied or lost", async () => {
  const game = owning(50);
  const owned = { "dragon-ring": 1, "copper-ring": 10, "leather-boots": 6 };
  game.state.gear = {
    owned: { ...owned },
    worn: { 50: [null, "dragon-ring", null, "leather-boots"], 1: [null, "copper-ring", null, null] },
  };
  const outfit = { type: "gear.outfit", cardIds: game.state.deck };
  await game.send(outfit);
  const worn = game.state.deck.flatMap((cardId) => game.state.gear.worn[cardId]);
  expect(Object.keys(owned).map((gearId) => worn.filter((id) => id === gearId).length)).toEqual([1, 9, 5]);
  expect([game.state.gear.owned, game.state.gear.worn[50]]).toEqual([owned, [null, null, null, "leather-boots"]]);
  expect(await game.send(outfit)).toEqual([]);
  expect(await game.send({ ...outfit, cardIds: game.state.deck.with(0, 99) })).toBe("card_not_owned");
  expect(await game.send({ ...outfit, cardIds: game.state.deck.with(0, 11) })).toEqual([]);
});

describe("after a loss", () => {
  const hand = (...sides: number[]) =>
    sides.map((side) => ({ cardId: 1, rarity: "bronze" as const, stats: [side, side, side, side] }));
  const battle = (mine: number[], theirs: number[], first: 0 | 1, cells: number[]) => ({
    rules: 1,
    hands: [hand(...mine), hand(...theirs)],
    first,
    moves: cells.map((cell, ply) => ({ hand: Math.floor(ply / 2), cell })),
  });
  const givenUp = battle([1, 1, 1, 1, 1], [9, 9, 9, 9, 9], 0, []);
  const tips = (game: ReturnType<typeof keeper>, replay = givenUp, own = format) =>
    lossTips(game.state, game, own, replay);

  test("the tips are what this player's cards and gear allow", () => {
    expect(tips(owning())).toEqual([{ kind: "train", cardId: 1, level: config.growth.pointLevels[0] }]);
    expect(tips(owning(42, 43))[0]).toEqual({ kind: "trait", faction: "human" });
    const game = owning(48);
    game.state.gear.owned = { "copper-ring": 2 };
    expect(tips(game)).toEqual([
      { kind: "cap", unused: 30 - tallyDeck(config, format, game.state.deck).cost, cardId: 48 },
      { kind: "gear", count: 2 },
    ]);
    expect(tips(game, givenUp, CLASSIC_FORMAT)[0]).toEqual({ kind: "card", cardId: 48 });
    expect(tips(owning(), givenUp, { ...format, growthCounts: false })).toEqual([{ kind: "review" }]);
  });

  test("they name the rule that took most cards", () => {
    const countered = battle([1, 1, 1, 1, 1], [9, 9, 9, 9, 9], 0, [0, 8, 5, 6, 3]);
    for (const card of countered.hands[1]) card.ability = { type: "COUNTER", value: 1 };
    expect(tips(owning(), countered)[0]).toEqual({ kind: "rule", cause: "counter", count: 2 });
  });
});
