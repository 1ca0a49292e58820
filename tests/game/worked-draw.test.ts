import { createHash, createHmac } from "node:crypto";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { drawCard, drawStream } from "../../lib/game/shop/draw.ts";
import { findOffer } from "../../lib/game/shop/table.ts";
import { formatExactChance } from "../../lib/i18n/format.ts";
import { configWith, must, NOW } from "../support/game.ts";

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

  const manual = readFileSync("docs/fairness.md", "utf8");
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

test("a published chance keeps six significant digits, zeros included", () => {
  expect([0.13, 0.00001, 0.00001 / 28, 1, 0].map((chance) => formatExactChance(chance, "en"))).toEqual([
    "13.0000%",
    "0.00100000%",
    "0.0000357143%",
    "100.000%",
    "0%",
  ]);
});
