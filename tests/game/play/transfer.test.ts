import fc from "fast-check";
import { expect, test } from "vitest";
import type { PlayerState } from "../../../lib/game/kernel/definition.ts";
import { at, sum } from "../../../lib/game/kernel/lists.ts";
import { createRandom } from "../../../lib/game/kernel/random.ts";
import { eventsOf } from "../../../lib/game/kernel/select-events.ts";
import { loadCommand } from "../../../lib/game/play/apply.ts";
import { newPlayer } from "../../../lib/game/play/new-player.ts";
import { readState } from "../../../lib/game/play/player.ts";
import { applyTransfer, type Transfer } from "../../../lib/game/play/transfer.ts";
import type { Bundle, Stack } from "../../../lib/game/systems/bundle/bundle.ts";
import { checkBundle } from "../../../lib/game/systems/bundle/check.ts";
import { ownedCardIds } from "../../../lib/game/systems/collection/collection.ts";
import { cardCount, configWith, must, NOW } from "../../support/game.ts";

const context = { config: configWith(), now: NOW, random: createRandom("transfer") };
const START = newPlayer(context).state;

const stack = (cardId: number, rarity: Stack["rarity"], count = 1): Stack => ({ cardId, rarity, count });

function transfer(from: PlayerState, reason: Transfer["reason"], goods: Partial<Bundle>) {
  const { state, events } = must(
    applyTransfer(from, { reason, subject: "1", goods: { sns: 0, cards: [], ...goods } }, context),
  );
  return { state, events, moved: at(eventsOf(events, "goods.moved"), 0).goods };
}

test("taking back more SNS than is left takes what is there", () => {
  const { state, moved } = transfer(START, "takeBack", { sns: 5000 });
  expect([state.balance, moved.sns]).toEqual([0, 1000]);
});

test("a deck's last copy stays while the player has no spare card", () => {
  const { state: twice } = transfer(START, "grant", { cards: [stack(11, "bronze")] });
  const { state, moved } = transfer(twice, "takeBack", { cards: [stack(11, "bronze", 9), stack(2, "bronze")] });
  expect(moved.cards).toEqual([stack(11, "bronze")]);
  expect(state).toMatchObject({ cards: START.cards, deck: START.deck });
});

test("a card cannot hide in the deck: a spare takes its slot", () => {
  const { state: rich } = transfer(START, "grant", { cards: [stack(10, "legendary"), stack(50, "gold")] });
  const { state } = transfer({ ...rich, deck: [1, 11, 10, 31, 41] }, "takeBack", { cards: [stack(10, "legendary")] });
  expect(state.deck).toEqual([1, 11, 21, 31, 41]);
  expect(ownedCardIds(state.cards).has(10)).toBe(false);
});

test("a card keeps its slot while another edition of it is owned", () => {
  const { state: rich } = transfer(START, "grant", { cards: [stack(10, "legendary"), stack(10, "gold")] });
  const deck = [10, 11, 21, 31, 41];
  expect(transfer({ ...rich, deck }, "takeBack", { cards: [stack(10, "legendary")] }).state.deck).toEqual(deck);
});

test("after any grants and take-backs the deck is playable, and what is reported is what moved", () => {
  const stacks = fc.record({
    cardId: fc.constantFrom(1, 10, 11, 20),
    rarity: fc.constantFrom("bronze", "gold"),
    count: fc.integer({ min: 1, max: 3 }),
  });
  const steps = fc.record({ takes: fc.boolean(), sns: fc.nat(2000), cards: fc.array(stacks, { maxLength: 4 }) });
  fc.assert(
    fc.property(fc.array(steps, { maxLength: 12 }), (sequence) => {
      let before = START;
      for (const { takes, ...goods } of sequence) {
        const { state, events, moved } = transfer(before, takes ? "takeBack" : "grant", goods);
        const sign = takes ? -1 : 1;
        expect(state.balance).toBe(before.balance + sign * moved.sns);
        expect(state.balance).toBe(before.balance + sum(eventsOf(events, "ledger").map(({ amount }) => amount)));
        expect(cardCount(state)).toBe(cardCount(before) + sign * cardCount(moved));
        const playable = state.cards.filter(({ cardId, count }) => count > 0 && state.deck.includes(cardId));
        expect(ownedCardIds(playable).size).toBe(5);
        before = must(readState(state));
      }
    }),
  );
});

test("only cards and editions that exist pass", () => {
  const stacks = [
    stack(10, "diamond"),
    stack(999, "gold"),
    stack(1, "gold"),
    stack(1, "legendary"),
    stack(10, "bronze"),
  ];
  expect(stacks.map((one) => [...checkBundle(context.config, { cards: [one] })][0]?.[0].code)).toEqual([
    undefined,
    "unknown_card",
    "unknown_edition",
    "unknown_edition",
    "unknown_edition",
  ]);
});

test("no command reaches the rule", async () => {
  for (const type of ["goods.transfer", "goods.moved", "grant"]) {
    expect(await loadCommand({ type, reason: "grant", subject: "", goods: { sns: 1 } })).toMatchObject({
      code: "invalid_request",
      params: { field: "type" },
    });
  }
});
