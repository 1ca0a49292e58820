import { createHmac } from "node:crypto";
import { describe, expect, test } from "vitest";
import { rank } from "../../../../lib/game/engine/card.ts";
import { range, sum } from "../../../../lib/game/kernel/lists.ts";
import { createRandom } from "../../../../lib/game/kernel/random.ts";
import { MILLION } from "../../../../lib/game/kernel/schema.ts";
import { drawCard, drawStream } from "../../../../lib/game/systems/shop/draw.ts";
import { oddsOf } from "../../../../lib/game/systems/shop/odds.ts";
import { type DrawTable, findOffer } from "../../../../lib/game/systems/shop/table.ts";
import { configWith, must, NOW } from "../../../support/game.ts";

const tableOf = (packId: string, config = configWith(), now = NOW) => must(findOffer(config, packId, now)).table;

/** Draws with two given rolls, and reports the ranges that the draw asked for. */
function drawWith(table: DrawTable, pity: number, rolls: number[]) {
  const bounds: number[] = [];
  const drawn = drawCard(table, pity, { below: (bound) => rolls[bounds.push(bound) - 1] ?? 0 });
  return { drawn, bounds };
}

/** Puts every rarity roll, and every card roll within each rarity, through the real draw. */
function sweep(table: DrawTable, pity: number) {
  const rarities = new Map<string, { rolls: number; example: number }>();
  // One die for all the million draws: the rarity's roll, then 0 for the card.
  let [roll, thrown] = [0, 0];
  const die = { below: () => (thrown++ === 0 ? roll : 0) };
  for (; roll < MILLION; roll++, thrown = 0) {
    const { rarity } = drawCard(table, pity, die);
    const seen = rarities.get(rarity);
    if (seen) seen.rolls++;
    else rarities.set(rarity, { rolls: 1, example: roll });
  }
  const cards = new Map<string, number>();
  for (const [rarity, { rolls, example }] of rarities) {
    const [rarityRange, cardRange = 0] = drawWith(table, pity, [example]).bounds;
    expect(rarityRange).toBe(MILLION);
    const ids = range(cardRange).map((roll) => drawWith(table, pity, [example, roll]).drawn.cardId);
    for (const id of new Set(ids))
      cards.set(`${id} ${rarity}`, (rolls / MILLION) * (ids.filter((other) => other === id).length / cardRange));
  }
  return { rolls: Object.fromEntries([...rarities].map(([rarity, { rolls }]) => [rarity, rolls])), cards };
}

describe.each([
  ["hero", { bronze: 854_800, silver: 130_000, gold: 15_000, legendary: 200 }, 30, "gold"],
  ["bronze", { bronze: 998_990, silver: 1000, gold: 10 }, 30, "silver"],
  ["silver", { bronze: 979_800, silver: 20_000, gold: 200 }, 20, "gold"],
  ["gold", { bronze: 845_000, silver: 150_000, gold: 5000 }, 10, "platinum"],
] as const)("the %s pack", (packId, rolls, pity, guarantee) => {
  test("a sweep of the whole roll range equals the published odds, card by card", { tags: "long" }, () => {
    const table = tableOf(packId);
    const [ordinary, atLimit] = [sweep(table, pity - 2), sweep(table, pity - 1)];
    expect(ordinary.rolls).toEqual(rolls);
    expect(Object.keys(atLimit.rolls).every((rarity) => rank(rarity as never) >= rank(guarantee))).toBe(true);

    // The counter's long-run distribution, by iterating its Markov chain rather than by the game's formula.
    const miss =
      sum(Object.entries(rolls).map(([rarity, count]) => (rank(rarity as never) < rank(guarantee) ? count : 0))) /
      MILLION;
    let shares = range(pity).map(() => 1 / pity);
    for (let step = 0; step < 20_000; step++) {
      const moved = shares.slice(0, -1).map((share) => share * miss);
      shares = [1 - sum(moved), ...moved].map((share, index) => (share + must(shares[index])) / 2);
    }
    const forced = must(shares.at(-1));

    const { cards, rarities } = oddsOf(table);
    expect(cards).toHaveLength(new Set([...ordinary.cards.keys(), ...atLimit.cards.keys()]).size);
    for (const { cardId, rarity, base, effective } of cards) {
      const [usually, whenForced] = [ordinary, atLimit].map((swept) => swept.cards.get(`${cardId} ${rarity}`) ?? 0);
      expect(base).toBeCloseTo(must(usually), 15);
      expect(effective).toBeCloseTo(must(usually) * (1 - forced) + must(whenForced) * forced, 12);
    }
    expect(sum(rarities.map(({ effective }) => effective))).toBeCloseTo(1, 12);
  });
});

describe("a banner", () => {
  const scheduled = configWith((config) =>
    Object.assign(must(config.banners[0]), { startsAt: NOW, endsAt: NOW + 1000 }),
  );
  const oddsAt = (now: number) => oddsOf(tableOf("hero", scheduled, now));

  test("gives each featured card exactly a quarter of Gold and Legendary, and moves nothing else", () => {
    const [before, during] = [oddsAt(NOW - 1), oddsAt(NOW)];
    expect(during.rarities).toEqual(before.rarities);
    const low = ({ rarity }: { rarity: string }) => rarity === "bronze" || rarity === "silver";
    expect(during.cards.filter(low)).toEqual(before.cards.filter(low));
    const featured = during.cards.filter(({ cardId }) => cardId === 10 || cardId === 20);
    expect(featured.map(({ base }) => base)).toEqual(
      [0.00375, 0.00375, 0.00005, 0.00005].map((base) => expect.closeTo(base, 15)),
    );
  });

  test("ends on time", () => {
    expect(oddsAt(NOW + 999)).toEqual(oddsAt(NOW));
    expect(oddsAt(NOW + 1000)).toEqual(oddsAt(NOW - 1));
  });
});

test("a counter past a lowered limit gives the guarantee at once, and a better roll is not lowered to it", () => {
  expect(drawWith(tableOf("hero"), 45, [0]).drawn).toMatchObject({ rarity: "gold", raised: true, pityAfter: 0 });
  expect(drawWith(tableOf("hero"), 29, [MILLION - 1]).drawn).toMatchObject({
    rarity: "legendary",
    raised: false,
    pityAfter: 0,
  });
});

describe("randomness", () => {
  const word = (key: string, message: string) => createHmac("sha256", key).update(message).digest().readUInt32BE(0);

  test("a draw's rolls are HMAC-SHA-256(server seed, clientSeed:nonce:index)", () => {
    const stream = drawStream({ serverSeed: "secret", clientSeed: "mine", nonce: 7 });
    expect([stream.below(MILLION), stream.below(52)]).toEqual([
      word("secret", "mine:7:0") % MILLION,
      word("secret", "mine:7:1") % 52,
    ]);
  });

  test("words that would bias a range are thrown away", () => {
    const bound = 2 ** 31 + 1;
    const fair = range(100)
      .map((index) => word("seed", `name:${index}`))
      .filter((value) => value < bound);
    const stream = createRandom("seed")("name");
    expect(fair.map(() => stream.below(bound))).toEqual(fair);
  });
});
