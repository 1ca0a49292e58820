import fc from "fast-check";
import { expect, test } from "vitest";
import type { GameEvent, PlayerState } from "../../../../lib/game/kernel/definition.ts";
import { at, sum } from "../../../../lib/game/kernel/lists.ts";
import { createRandom } from "../../../../lib/game/kernel/random.ts";
import { isRefusal } from "../../../../lib/game/kernel/refusal.ts";
import { eventsOf } from "../../../../lib/game/kernel/select-events.ts";
import { unplayablePart } from "../../../../lib/game/play/playable.ts";
import { readState } from "../../../../lib/game/play/player.ts";
import {
  addCard,
  type Collection,
  ownedCardIds,
  removeCards,
} from "../../../../lib/game/systems/collection/collection.ts";
import { bestDeck } from "../../../../lib/game/systems/deck/best.ts";
import { spareFusionCommand } from "../../../../lib/game/systems/workshop/auto-fill.ts";
import { dismantleCommand, duplicatesToDismantle } from "../../../../lib/game/systems/workshop/dismantle.ts";
import { FUSED_RARITIES, givesRandomCard } from "../../../../lib/game/systems/workshop/fusion.ts";
import { type Copies, context, playerWith, run } from "../../../support/crafting.ts";
import { must } from "../../../support/game.ts";

const { config } = context;
type Intent = (state: PlayerState) => unknown;

const stack = (state: PlayerState, pick: number) => at(state.cards, pick % state.cards.length);
const fusedRarity = fc.constantFrom(...FUSED_RARITIES);
const picks = fc.tuple(fc.nat(), fc.nat(), fc.nat());

const intent: fc.Arbitrary<Intent> = fc.oneof(
  fc.tuple(fusedRarity, picks).map(
    ([rarity, three]): Intent =>
      (state) => {
        const stacks = state.cards.filter((owned) => owned.rarity === rarity);
        const cardIds = three.map((pick) => stacks[pick % stacks.length]?.cardId);
        const risingId = givesRandomCard(rarity) ? undefined : cardIds[0];
        return {
          type: "workshop.fuse",
          rarity,
          cardIds,
          risingId,
          fee: config.workshop.fusionFee[rarity],
          losing: cardIds,
        };
      },
  ),
  fusedRarity.map(
    (rarity): Intent =>
      (state) =>
        spareFusionCommand(state, config, rarity),
  ),
  picks.map(
    ([pick, copies, all]): Intent =>
      (state) =>
        dismantleCommand(
          config,
          all % 9 === 0
            ? duplicatesToDismantle(state, config)
            : [{ cardId: stack(state, pick).cardId, rarity: "bronze", count: 1 + (copies % 3) }],
        ),
  ),
  picks.map(
    ([pick, lock]): Intent =>
      (state) => ({ type: "workshop.lock", cardId: stack(state, pick).cardId, locked: lock % 2 === 0 }),
  ),
  picks.map(
    ([pick, slot]): Intent =>
      (state) => ({ type: "deck.swap", swaps: [{ leaves: state.deck[slot % 5], joins: stack(state, pick).cardId }] }),
  ),
  picks.map(
    ([index, keep]): Intent =>
      ({ deck, savedDecks }) => ({
        type: "deck.save",
        index: index % 3,
        cardIds: keep % 4 ? deck : null,
        replaces: savedDecks[index % 3],
      }),
  ),
  fc.nat(3).map(
    (index): Intent =>
      (state) => ({ type: "deck.set", cardIds: state.savedDecks[index] ?? bestDeck(state, config) }),
  ),
);

const hoard = fc.array(
  fc
    .tuple(fc.constantFrom(1, 2, 3, 6, 7, 9, 10, 19), fc.integer({ min: 1, max: 5 }))
    .map(([cardId, count]): Copies => [cardId, at(config.cards, cardId - 1).rarity, count]),
  { minLength: 8, maxLength: 20 },
);

/** The collection that the events account for. */
function replayed(before: Collection, events: GameEvent[]): Collection {
  const cards = structuredClone(before);
  for (const event of eventsOf(events, "cards.dismantled")) {
    for (const { cardId, rarity, count } of event.cards) removeCards(cards, cardId, rarity, count);
  }
  for (const { from, cardId, rarity } of eventsOf(events, "cards.fused")) {
    for (const used of from.cardIds) removeCards(cards, used, from.rarity, 1);
    addCard(cards, cardId, rarity);
  }
  return cards;
}

test("any commands conserve cards and SNS, spare locked cards, and leave every deck playable", async () => {
  const seen = new Set<string>();
  await fc.assert(
    fc.asyncProperty(hoard, fc.array(intent, { minLength: 60, maxLength: 60 }), async (copies, intents) => {
      let state = playerWith(copies);
      for (const [index, toCommand] of intents.entries()) {
        const before = state;
        const applied = await run(before, toCommand(before), { random: createRandom(`${copies}:${index}`) });
        for (const kind of isRefusal(applied) ? [applied.code] : applied.events.map(({ type }) => type)) seen.add(kind);
        if (isRefusal(applied)) continue;
        state = must(readState(applied.state));
        const { events } = applied;
        const gone =
          sum(eventsOf(events, "cards.dismantled").map(({ count }) => count)) +
          2 * eventsOf(events, "cards.fused").length;
        expect(sum(state.cards.map(({ count }) => count))).toBe(sum(before.cards.map(({ count }) => count)) - gone);
        expect(state.cards).toEqual(replayed(before.cards, events));
        expect(state.balance - before.balance).toBe(sum(eventsOf(events, "ledger").map(({ amount }) => amount)));
        for (const kept of before.cards.filter(({ cardId }) => before.locks.includes(cardId))) {
          const now = state.cards.find(({ cardId, rarity }) => cardId === kept.cardId && rarity === kept.rarity);
          expect(now?.count).toBeGreaterThanOrEqual(kept.count);
        }
        for (const deck of [state.deck, ...state.savedDecks])
          if (deck) expect(unplayablePart({ ...state, deck })).toBeUndefined();
        expect(state.locks.filter((cardId) => !ownedCardIds(state.cards).has(cardId))).toEqual([]);
      }
    }),
    { numRuns: 60, seed: 5 },
  );
  expect([...seen]).toEqual(
    expect.arrayContaining([
      "card_locked",
      "last_in_deck",
      "not_a_duplicate",
      "cards.fused",
      "cards.dismantled",
      "deck.saved",
    ]),
  );
});
