import fc from "fast-check";
import { expect, test } from "vitest";
import { apply, loadCommand } from "../../lib/game/apply.ts";
import { createRandom } from "../../lib/game/core/random.ts";
import { isRefusal } from "../../lib/game/core/refusal.ts";
import { newPlayer } from "../../lib/game/new-player.ts";
import { type PlayerState, view } from "../../lib/game/player.ts";
import { brokenInvariant } from "../../scripts/simulate/invariants.ts";
import { MODES } from "../../scripts/simulate/modes.ts";
import { runMode } from "../../scripts/simulate/run-mode.ts";
import { configWith, must, NOW } from "../support/game.ts";

const config = configWith(({ economy }) => Object.assign(economy, { startingBalance: 20_000 }));

type Intent = (state: PlayerState) => object;

// Many of these are refused, which is part of what is tested.
const intent: fc.Arbitrary<Intent> = fc.oneof(
  fc
    .tuple(fc.constantFrom("hero", "hero", "bronze", "silver", "gold"), fc.constantFrom(1, 10))
    .map(([packId, count]) => () => ({ type: "shop.pull", packId, count })),
  fc.tuple(fc.nat(), fc.nat(4)).map(
    ([pick, slot]): Intent =>
      ({ cards }) => ({ type: "deck.place", cardId: cards[pick % cards.length]?.cardId, slot }),
  ),
  fc.boolean().map((rematch) => () => ({ type: "battle.start", rematch })),
  {
    weight: 6,
    arbitrary: fc.tuple(fc.nat(4), fc.nat(8)).map(
      ([hand, cell]): Intent =>
        ({ battle }) => ({
          type: "battle.move",
          battleId: battle?.id ?? 0,
          ply: battle?.moves.length ?? 0,
          hand,
          cell,
        }),
    ),
  },
);
const steps = fc.array(fc.tuple(intent, fc.integer({ min: -30, max: 30 })), {
  minLength: 40,
  maxLength: 160,
  size: "max",
});

async function play(seed: string, script: [Intent, number][]) {
  let { state, events } = newPlayer({ config, now: NOW, random: createRandom(seed) });
  for (const [index, [toCommand, hours]] of script.entries()) {
    const before = JSON.stringify(state);
    const context = { config, now: NOW + hours * 3_600_000, random: createRandom(`${seed}:${index}`) };
    const applied = apply(state, must(await loadCommand(toCommand(state))), context);
    expect(JSON.stringify(state)).toBe(before);
    if (isRefusal(applied)) continue;
    state = applied.state;
    events = [...events, ...applied.events];
  }
  return { state, events };
}

test("after any commands the balance equals the ledger's sum, pity is never late, and a replay agrees", async () => {
  await fc.assert(
    fc.asyncProperty(fc.string(), steps, async (seed, script) => {
      const { state, events } = await play(seed, script);
      expect(brokenInvariant(config, state, events)).toBeUndefined();
      expect(JSON.stringify([view(state), events])).not.toContain(state.drawSeed.serverSeed);
      expect(await play(seed, script)).toEqual({ state, events });
    }),
    { numRuns: 40 },
  );
});

test("the invariants notice a card or an SNS from nowhere", () => {
  const { state, events } = newPlayer({ config, now: NOW, random: createRandom("") });
  expect(brokenInvariant(config, { ...state, balance: state.balance + 1 }, events)).toMatch(/ledger/);
  expect(
    brokenInvariant(config, { ...state, cards: [...state.cards, { cardId: 2, rarity: "bronze", count: 1 }] }, events),
  ).toMatch(/drawn/);
});

test.each([
  ["battle", 80],
  ["economy", 2],
])("simulate %s finishes every run with no violation, the same way each time", async (name, runs) => {
  const report = await runMode(must(MODES.get(name)), configWith(), runs, "1");
  expect(report).toMatchObject({ runs, finished: runs, violations: 0 });
  expect(await runMode(must(MODES.get(name)), configWith(), runs, "1")).toEqual(report);
});
