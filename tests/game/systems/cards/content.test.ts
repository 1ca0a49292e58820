import { expect, test } from "vitest";
import { ABILITIES, ELEMENTS, editionStats, power } from "../../../../lib/game/engine/card.ts";
import { range } from "../../../../lib/game/kernel/lists.ts";
import { createRandom } from "../../../../lib/game/kernel/random.ts";
import { newPlayer } from "../../../../lib/game/play/new-player.ts";
import { addCard, type Collection } from "../../../../lib/game/systems/collection/collection.ts";
import { ownedFighter } from "../../../../lib/game/systems/growth/bonuses.ts";
import { configWith, must } from "../../../support/game.ts";

const config = configWith();

test("there are 110 cards, ten to each of the 11 factions, with all seven abilities", () => {
  expect(config.cards.map(({ id }) => id)).toEqual(range(110).map((index) => index + 1));
  expect(config.cards.map(({ element }) => element)).toEqual(
    ELEMENTS.flatMap((element) => range(10).map(() => element)),
  );
  expect(config.cards.flatMap(({ ability }) => ability?.type ?? []).sort()).toEqual([...ABILITIES].sort());
});

test("power is the sum of the sides", () => {
  expect([10, 16].map((id) => power(must(config.cards[id - 1]).stats))).toEqual([27, 19]);
});

test("an edition raises the weakest sides, with ties going top, right, bottom, left", () => {
  expect(editionStats([8, 4, 10, 4], "gold")).toEqual([8, 4, 10, 4]);
  expect(editionStats([8, 4, 10, 4], "platinum")).toEqual([8, 5, 10, 4]);
  expect(editionStats([7, 10, 1, 7], "diamond")).toEqual([8, 10, 2, 7]);
  expect(editionStats([8, 4, 10, 4], "legendary")).toEqual([9, 5, 11, 5]);
});

test("the highest edition owned is the one that plays", () => {
  const cards: Collection = [];
  for (const rarity of ["platinum", "legendary", "gold"] as const) addCard(cards, 9, rarity);
  expect(
    ownedFighter({ ...newPlayer({ config, now: 0, random: createRandom("content") }).state, cards }, config, 9),
  ).toMatchObject({ rarity: "legendary", stats: [9, 5, 11, 5] });
});
