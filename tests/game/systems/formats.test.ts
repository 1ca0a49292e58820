import { describe, expect, test } from "vitest";
import type { Config } from "../../../lib/game/kernel/definition.ts";
import { fastRandom } from "../../../lib/game/kernel/fast-random.ts";
import { range } from "../../../lib/game/kernel/lists.ts";
import { DAY_MS } from "../../../lib/game/kernel/time.ts";
import { checkConfig, warningsOf } from "../../../lib/game/publishing/check-config.ts";
import { rolledBack } from "../../../lib/game/publishing/rollback.ts";
import { formatHand } from "../../../lib/game/systems/battle/hands.ts";
import { findCard } from "../../../lib/game/systems/cards/catalogue.ts";
import { addCard } from "../../../lib/game/systems/collection/collection.ts";
import { costOfCard, tallyDeck } from "../../../lib/game/systems/formats/costs.ts";
import { dealRuleset, printedHand } from "../../../lib/game/systems/formats/deal.ts";
import {
  CLASSIC_FORMAT,
  findFormat,
  formatsOnOffer,
  offeredFormat,
  weekOf,
} from "../../../lib/game/systems/formats/offer.ts";
import { configWith, must, NOW } from "../../support/game.ts";
import { keeper } from "../../support/heroes.ts";

const config = configWith((own) => {
  for (const row of own.cardCosts) row.cost = row.id === 50 ? 11 : 8;
  for (const format of own.formats) Object.assign(format, { costCap: 40, noTraitAllowance: 3 });
});
const standard = must(findFormat(config, "standard"));

test("three cards of a faction give a trait, and a deck without one may cost more", () => {
  expect(tallyDeck(config, standard, [1, 2, 3, 11, 12])).toMatchObject({
    cost: 40,
    cap: 40,
    fits: true,
    trait: { id: "water" },
  });
  expect(tallyDeck(config, standard, [1, 2, 3, 11, 50])).toMatchObject({ cost: 43, cap: 40, fits: false });
  expect(tallyDeck(config, standard, [1, 2, 11, 12, 50])).toEqual({ cost: 43, cap: 43, fits: true, trait: undefined });
  expect(tallyDeck(config, CLASSIC_FORMAT, [1, 2, 3, 11, 50])).toMatchObject({
    cap: null,
    fits: true,
    trait: undefined,
  });
});

test("every faction has a trait in Standard, and every card a cost", () => {
  const defaults = configWith();
  for (const first of range(11).map((faction) => faction * 10 + 1))
    expect(tallyDeck(defaults, standard, [first, first + 1, first + 2]).trait?.element).toBe(
      findCard(defaults, first)?.element,
    );
  expect(defaults.cardCosts.map(({ id }) => id)).toEqual(defaults.cards.map(({ id }) => id));
});

test("a trait goes to its holders among the faction's cards, in whatever order the deck has them", () => {
  const own = structuredClone(config);
  must(own.traits.find(({ id }) => id === "water")).effects = [
    { effect: "weakestSide", amount: 4, holder: "all" },
    { effect: "strongestSides", amount: 1, holder: "highest" },
    { effect: "allSides", amount: 3, holder: "lowest" },
  ];
  const hand = printedHand(own, standard, [9, 11, 1, 10, 12]);
  expect(hand.map(({ stats }) => stats)).toEqual([
    [8, 8, 10, 4],
    findCard(own, 11)?.stats,
    [8, 7, 4, 8],
    [11, 7, 6, 9],
    findCard(own, 12)?.stats,
  ]);
  expect(hand.map(({ printed }) => printed)).toEqual([9, 11, 1, 10, 12].map((id) => findCard(own, id)?.stats));
  expect(hand.map(({ trait }) => trait?.length)).toEqual([1, undefined, 2, 2, undefined]);
});

test("Standard counts no edition or growth, and refuses a deck over the cap with both figures", () => {
  const { state } = keeper(config);
  for (const id of [1, 2, 3, 11, 12, 50]) addCard(state.cards, id, id === 50 ? "legendary" : "bronze");
  state.growth.experience[50] = 1_000_000;
  const handOf = (deck: number[], format = standard) => formatHand({ ...state, deck }, config, format);
  expect(must(handOf([50, 1, 2, 11, 12]))[0]).toMatchObject({ rarity: "legendary", stats: [9, 6, 10, 2] });
  expect(must(handOf([50, 1, 2, 11, 12], CLASSIC_FORMAT))[0].stats[3]).toBeGreaterThan(3);
  expect(handOf([50, 1, 2, 3, 11])).toMatchObject({ code: "deck_over_cap", params: { cost: 43, cap: 40 } });
});

test("Classic deals nothing new, and tiles take the battle's factions", () => {
  const dice = fastRandom(1);
  expect(dealRuleset(CLASSIC_FORMAT, [], dice)).toBeUndefined();
  expect(Object.keys(printedHand(config, CLASSIC_FORMAT, [2])[0])).toEqual(["cardId", "rarity", "stats"]);
  const format = { ...standard, tiles: 9 };
  const { tiles } = must(
    dealRuleset(
      format,
      [[1, 2], [11]].map((ids) => printedHand(config, format, ids)),
      dice,
    ),
  );
  expect(tiles.map(({ cell }) => cell)).toEqual(range(9));
  expect(new Set(tiles.map(({ element }) => element))).toEqual(new Set(["water", "fire"]));
});

test("the weekly formats take turns from Monday's reset, and the weeks ahead are known", () => {
  const week = must(weekOf({ config, now: NOW }));
  expect(new Date(week.startsAt + config.economy.dayOffsetMinutes * 60_000).toUTCString()).toMatch(/^Mon.*00:00:00/);
  for (const now of [week.startsAt, week.endsAt - 1]) expect(weekOf({ config, now })).toEqual(week);
  const ahead = range(8).map((weeks) => must(weekOf({ config, now: NOW }, weeks)));
  expect(ahead).toEqual(range(8).map((weeks) => weekOf({ config, now: NOW + weeks * 7 * DAY_MS })));
  expect(new Set(ahead.map(({ format }) => format.id)).size).toBeGreaterThanOrEqual(4);
  expect(formatsOnOffer({ config, now: NOW }).map(({ id }) => id)).toEqual(["classic", "standard", week.format.id]);
  expect(offeredFormat({ config, now: week.endsAt }, week.format.id)).toMatchObject({ code: "format_closed" });
  expect(formatsOnOffer({ config: { ...config, weeklyFormats: { formatIds: [] } }, now: NOW })).toHaveLength(2);
});

describe("publishing", () => {
  test.each<[string, (own: Config) => unknown]>([
    ["standard_needed", (own) => Object.assign(own.formats[0], { alwaysOpen: false })],
    ["classic_is_fixed", (own) => own.formats.push({ ...standard, id: "classic" })],
    ["faction_twice", (own) => own.formats[1].traitIds.splice(1, 1, own.formats[1].traitIds[0])],
    ["unknown_id", (own) => own.weeklyFormats.formatIds.push("nothing")],
    ["duplicate_id", (own) => own.cardCosts.push({ id: 1, cost: 1 })],
    [
      "no_deck_fits",
      (own) => {
        own.formats[1].costCap = 5;
        for (const row of own.cardCosts) row.cost++;
        // An open draft would report the same cap too.
        own.dailyDraft.open = false;
      },
    ],
  ])("refuses %s", (code, edit) => {
    expect(new Set(checkConfig(configWith(edit), configWith(), NOW).problems.map((each) => each.code))).toEqual(
      new Set([code]),
    );
  });

  test("a card that a rollback keeps as retired keeps its cost", () => {
    const published = configWith((own) => {
      own.cards.push({ ...must(findCard(own, 1)), id: 111 });
      own.cardCosts.push({ id: 111, cost: 77 });
      own.cardCosts[0].cost = 66;
    });
    const { cardCosts } = rolledBack(published, configWith(), NOW);
    expect(cardCosts).toEqual([...configWith().cardCosts, { id: 111, cost: 77 }]);
  });

  test("staff are told when the starting cards stop fitting Standard", () => {
    const dear = configWith((own) => Object.assign(own.cardCosts[own.economy.startingCards[0] - 1], { cost: 50 }));
    expect([...warningsOf(dear, configWith(), NOW)]).toMatchObject([{ code: "starters_over_cap" }]);
  });

  test("a new card without a cost is no bargain, and staff are told once", () => {
    const added = configWith((own) => own.cards.push({ ...must(findCard(own, 30)), id: 111 }));
    expect(costOfCard(added, 111)).toBeGreaterThanOrEqual(costOfCard(added, 30));
    expect([...warningsOf(added, configWith(), NOW)]).toMatchObject([{ code: "card_unpriced", params: { id: "111" } }]);
    expect([...warningsOf(added, added, NOW)]).toEqual([]);
  });
});
