import { createHash, createHmac } from "node:crypto";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { paidChances } from "../../../../lib/game/publishing/odds/paid-chances.ts";
import { drawCard, drawStream } from "../../../../lib/game/systems/shop/draw.ts";
import { findOffer } from "../../../../lib/game/systems/shop/table.ts";
import { formatExactChance } from "../../../../lib/i18n/format.ts";
import { configWith, must, NOW } from "../../../support/game.ts";
import { keeper } from "../../../support/heroes.ts";

test("the manual's worked example is what Node's own crypto and the rules give", () => {
  const serverSeed = "0123456789abcdef".repeat(4);
  const { table, tableHash } = must(findOffer(configWith(), "hero", NOW));
  const block = (index: number) => createHmac("sha256", serverSeed).update(`lucky:7:${index}`).digest();
  const [tierWord, cardWord] = [block(0).readUInt32BE(), block(1).readUInt32BE()];
  const draw = (pity: number) => drawCard(table, pity, drawStream({ serverSeed, clientSeed: "lucky", nonce: 7 }));
  expect([draw(7), draw(29)]).toEqual([
    { cardId: 31, rarity: "bronze", raised: false, pityAfter: 8 },
    { cardId: 20, rarity: "gold", raised: true, pityAfter: 0 },
  ]);

  const manual = readFileSync("docs/develop/verifying-draws.md", "utf8");
  const quoted = [
    serverSeed,
    createHash("sha256").update(serverSeed).digest("hex"),
    tableHash,
    JSON.stringify(table).slice(0, 104),
    ...[tierWord, cardWord].map((word) => `starts \`${word.toString(16)}\`, which is ${word}`),
    `mod 1000000 = ${tierWord % 1_000_000},`,
    `mod 50 = ${cardWord % 50}.`,
    `mod 52 = ${cardWord % 52}.`,
  ];
  for (const text of quoted) expect(manual).toContain(text);
});

test("the manual's worked paid chance is what Node's own crypto and the command give", async () => {
  const serverSeed = "0123456789abcdef".repeat(4);
  const word = (index: number) =>
    createHmac("sha256", serverSeed).update(`lucky:7:chance:${index}`).digest().readUInt32BE();
  const game = keeper();
  const table = Object.values(game.config.gearPack.rates).map((weight, index) => {
    const ids = game.config.gear.filter(({ bonus }) => bonus === index + 1).map(({ id }) => id);
    return { id: `+${index + 1}`, weight, results: ids.sort().map((id) => ({ id, weight: 1 })) };
  });
  const tableHash = createHash("sha256").update(JSON.stringify(table)).digest("hex");
  expect([word(0) % 1_000_000 < 900_000, table[0]?.results[word(1) % 3]?.id]).toEqual([true, "leather-boots"]);

  Object.assign(game.state.drawSeed, { serverSeed, clientSeed: "lucky" });
  game.state.modes = { chances: { nonce: 7 } };
  expect(await game.send({ type: "gear.pull", count: 1 })).toMatchObject([
    { type: "ledger" },
    { type: "chance.rolled", nonce: 7, chanceId: "gear_pack", tier: "+1", result: "leather-boots", tableHash },
    { type: "gear.drawn", gearId: "leather-boots" },
  ]);
  const quoted = [
    tableHash,
    JSON.stringify(table).slice(0, 70),
    ...[word(0), word(1)].map((value) => `starts \`${value.toString(16)}\`, which is ${value}`),
    `${word(0)} mod 1000000 = ${word(0) % 1_000_000},`,
    `${word(1)} mod 3 = ${word(1) % 3}.`,
  ];
  for (const text of quoted) expect(readFileSync("docs/develop/verifying-draws.md", "utf8")).toContain(text);
});

// A table that changed shape would fail every roll that was logged before.
test("the other tables are, byte for byte, what the manual describes", () => {
  const config = configWith(({ minigames: { slotGame } }) => {
    slotGame.slotSymbols = [
      { cardId: 9, slotStops: 3, slotTripleTimes: 2 },
      { cardId: 1, slotStops: 1, slotTripleTimes: 7 },
    ];
  });
  const results = (weights: Record<string, number>) => Object.entries(weights).map(([id, weight]) => ({ id, weight }));
  const fusion = (id: string) => {
    const cards = config.cards.filter(({ rarity }) => rarity === id).sort((a, b) => a.id - b.id);
    return [{ id, weight: 1, results: cards.map((card) => ({ id: `${card.id}`, weight: 1 })) }];
  };
  const pairs = results({ "9-9-1": 9, "9-1-9": 9, "9-1-1": 3, "1-9-9": 9, "1-9-1": 3, "1-1-9": 3 });
  const tables = Object.fromEntries(paidChances(config).map(({ id, table }) => [id, table]));
  const described = {
    fusion_bronze: fusion("silver"),
    fusion_silver: fusion("gold"),
    card_slot: [
      { id: "triple-9", weight: 27, times: 2, results: results({ "9-9-9": 27 }) },
      { id: "triple-1", weight: 1, times: 7, results: results({ "1-1-1": 1 }) },
      { id: "pair", weight: 36, times: 1, results: pairs },
      { id: "none", weight: 0, times: 0, results: [] },
    ],
    operation_seed: [{ id: "seed", weight: 1, results: 4294967296 }],
  };
  for (const [id, table] of Object.entries(described)) expect(JSON.stringify(tables[id])).toBe(JSON.stringify(table));
});

test("a published chance keeps six significant digits, zeros included", () => {
  expect([0.13, 0.00001, 0.00001 / 28, 1, 0].map((chance) => formatExactChance(chance, "en"))).toEqual([
    "13.0000%",
    "0.00100000%",
    "0.0000357143%",
    "100.000%",
    "0%",
  ]);
});
