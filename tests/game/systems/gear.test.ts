import fc from "fast-check";
import { expect, test } from "vitest";
import { SIDES } from "../../../lib/game/engine/card.ts";
import { sum } from "../../../lib/game/kernel/lists.ts";
import { MILLION } from "../../../lib/game/kernel/schema.ts";
import { unplayablePart } from "../../../lib/game/play/playable.ts";
import { toFighter } from "../../../lib/game/systems/cards/catalogue.ts";
import { removeCards } from "../../../lib/game/systems/collection/collection.ts";
import { rollTable } from "../../../lib/game/systems/fairness/chance.ts";
import { placesOf, SLOT_OF_SIDE, spareGear } from "../../../lib/game/systems/gear/inventory.ts";
import { gearChance, gearOdds, gearOffer, gearQuoteHash, gearTable } from "../../../lib/game/systems/gear/table.ts";
import { ownedFighter } from "../../../lib/game/systems/growth/bonuses.ts";
import { configWith, must } from "../../support/game.ts";
import { keeper } from "../../support/heroes.ts";

const config = configWith();

test("over the whole range of rolls, every item comes exactly as often as its published odds", () => {
  const table = gearTable(config);
  const chance = gearChance(must(gearOffer(config)));
  const counts: Record<string, number> = {};
  for (let roll = 0; roll < MILLION; roll += 100) {
    for (const pick of [0, 1, 2]) {
      const { result: gearId } = rollTable(chance.table, { below: (bound) => (bound === MILLION ? roll : pick) });
      counts[gearId] = (counts[gearId] ?? 0) + 1;
    }
  }
  expect(counts).toMatchObject({ "copper-ring": 9000, "jade-ring": 900, "dragon-ring": 100 });
  for (const { gearId, chance } of gearOdds(table)) expect(counts[gearId] / 30_000).toBeCloseTo(chance, 12);
});

test("ten cost the price of nine, and only on the terms shown", async () => {
  const game = keeper(configWith());
  const terms = gearQuoteHash(must(gearOffer(config)));
  await game.send({ type: "gear.pull", count: 10, terms });
  expect([game.state.balance, sum(Object.values(game.state.gear.owned))]).toEqual([100_000 - 1350, 10]);
  game.config.gear[0].retired = true;
  expect(await game.send({ type: "gear.pull", count: 1, terms })).toBe("stale_terms");
  game.config.gearPack.onSale = false;
  expect(await game.send({ type: "gear.pull", count: 1 })).toBe("feature_off");
});

test("gear raises the side of its slot, and can be taken from a card that is gone", async () => {
  const game = keeper();
  game.state.gear.owned = { "jade-ring": 1 };
  const equip = (cardId: number, side: number, from?: object) =>
    game.send({ type: "gear.equip", cardId, side, gearId: "jade-ring", from });
  expect(await equip(1, 0)).toBe("wrong_slot");
  await equip(1, 1);
  expect(await equip(11, 2)).toBe("gear_missing");
  removeCards(game.state.cards, 1, "bronze", 1);
  await equip(11, 2, { cardId: 1, side: 1 });
  expect(game.state.gear.worn).toEqual({ 11: [null, null, "jade-ring", null] });
  const [top, right, bottom, left] = config.cards[10].stats;
  expect(ownedFighter(game.state, config, 11)?.stats).toEqual([top, right, bottom + 2, left]);
});

test("gear and skins that the config lacks do nothing, and a save that wears more than it owns is unplayable", () => {
  const { state } = keeper();
  state.gear = { owned: { lost: 1 }, worn: { 1: ["lost", null, null, null] } };
  state.skins = { unlocked: ["lost"], worn: { 1: "lost" } };
  expect(ownedFighter(state, config, 1)).toEqual(toFighter(config.cards[0]));
  expect(unplayablePart(state)).toBeUndefined();
  state.gear.worn[11] = ["lost", null, null, null];
  expect(unplayablePart(state)).toBe("gear");
});

test("no run of commands copies or loses gear", async () => {
  const place = { cardId: fc.constantFrom(1, 11, 2), side: fc.constantFrom(...SIDES) };
  const gearId = fc.constantFrom("copper-ring", "jade-ring", "shell-necklace");
  const command = fc.oneof(
    fc.record({ type: fc.constant("gear.equip"), ...place, gearId }),
    fc.record({ type: fc.constant("gear.equip"), ...place, gearId, from: fc.record(place) }),
    fc.record({ type: fc.constant("gear.unequip"), ...place }),
    fc.constant({ type: "gear.pull", count: 1 }),
  );
  await fc.assert(
    fc.asyncProperty(fc.array(command, { minLength: 40, maxLength: 80 }), async (commands) => {
      const game = keeper(config);
      const gained: Record<string, number> = { "copper-ring": 2, "jade-ring": 1 };
      game.state.gear.owned = { ...gained };
      for (const next of commands) {
        const events = await game.send(next);
        for (const event of typeof events === "string" ? [] : events)
          if (event.type === "gear.drawn") gained[event.gearId] = (gained[event.gearId] ?? 0) + 1;
        const { gear } = game.state;
        expect(gear.owned).toEqual(gained);
        const misplaced = config.gear.filter(
          ({ id, slot }) =>
            spareGear(gear, id) < 0 || placesOf(gear, id).some(({ side }) => SLOT_OF_SIDE[side] !== slot),
        );
        expect(misplaced).toEqual([]);
      }
    }),
    { numRuns: 50 },
  );
});
