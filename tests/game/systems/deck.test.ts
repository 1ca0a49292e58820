import { expect, test } from "vitest";
import { applyTransfer } from "../../../lib/game/play/transfer.ts";
import { bestDeck, deckUpgrades } from "../../../lib/game/systems/deck/best.ts";
import { context, playerWith, run } from "../../support/crafting.ts";
import { must } from "../../support/game.ts";

const { config } = context;
const SAVED = [1, 11, 10, 31, 41];
const PLAYER = playerWith(
  [
    [2, "bronze", 1],
    [9, "gold", 1],
    [10, "gold", 1],
  ],
  { savedDecks: [SAVED, null, null], locks: [9, 10] },
);

const save = (index: number, cardIds: number[] | null, replaces: number[] | null = null) => ({
  type: "deck.save",
  index,
  cardIds,
  replaces,
});
const swap = (...pairs: number[][]) => ({
  type: "deck.swap",
  swaps: pairs.map(([leaves, joins]) => ({ leaves, joins })),
});

test("a saved deck stays as saved while the active one changes, until it is overwritten or freed", async () => {
  const saved = must(await run(PLAYER, save(2, PLAYER.deck))).state;
  const changed = must(await run(saved, swap([1, 9]))).state;
  expect(changed).toMatchObject({ deck: [9, 11, 21, 31, 41], savedDecks: [SAVED, null, PLAYER.deck] });
  expect(must(await run(changed, save(0, null, SAVED))).state.savedDecks).toEqual([null, null, PLAYER.deck]);
});

test.each([
  ["saving over a deck that the screen did not show", "stale_deck", save(0, PLAYER.deck)],
  ["saving a fourth deck", "invalid_request", save(3, PLAYER.deck)],
  ["saving a missing card", "card_not_owned", save(1, [1, 11, 21, 31, 50])],
  ["saving a card twice", "duplicate_card", save(1, [1, 1, 21, 31, 41])],
  ["swapping out a card that has left", "stale_deck", swap([2, 9])],
  ["swapping in a card that has joined", "stale_deck", swap([1, 11])],
  ["swapping in one card twice", "duplicate_card", swap([1, 9], [11, 9])],
  ["swapping out one card twice", "invalid_request", swap([1, 9], [1, 10])],
])("%s is refused as %s", async (_, code, command) => {
  expect(await run(PLAYER, command)).toMatchObject({ code });
});

test("an upgrade replaces the weakest cards, and only with stronger ones", () => {
  const player = { ...PLAYER, deck: [1, 11, 21, 9, 10] };
  expect(deckUpgrades(player, config, [2, 2, 10])).toEqual([{ leaves: 11, joins: 2, gain: 2 }]);
  const level = playerWith(
    [
      [2, "bronze", 1],
      [9, "gold", 1],
      [10, "gold", 1],
      [19, "gold", 1],
      [20, "gold", 1],
    ],
    { deck: [21, 9, 10, 19, 20] },
  );
  // Cards 2 and 21 both have power 12.
  expect(deckUpgrades(level, config, [1, 2])).toEqual([]);
});

test("the best deck counts editions, and leaves those who stay in their slots", () => {
  const golds = [9, 10, 19, 20, 30, 40].map((cardId): [number, "gold", number] => [cardId, "gold", 1]);
  const player = playerWith([...golds, [9, "legendary", 1]], { deck: [1, 10, 21, 19, 20] });
  expect(bestDeck(player, config)).toEqual([9, 10, 40, 30, 20]);
});

test("a take-back gives a saved deck a stand-in and drops the lock", () => {
  const goods = { sns: 0, cards: [{ cardId: 10, rarity: "gold" as const, count: 1 }] };
  const { state } = must(applyTransfer(PLAYER, { reason: "takeBack", subject: "1", goods }, context));
  expect(state).toMatchObject({ deck: PLAYER.deck, savedDecks: [[1, 11, 2, 31, 41], null, null], locks: [9] });
});
