import { afterAll, beforeAll, expect, test } from "vitest";
import { publishConfig } from "../../scripts/harness/client.ts";
import { openHost, type TestHost } from "../../scripts/harness/in-process.ts";
import { configWith } from "../support/game.ts";

let host: TestHost;
beforeAll(async () => {
  host = await openHost();
});
afterAll(() => host.close());

test("growth, care, gear and a skin all reach an account's hand in battle", async () => {
  const owner = await host.client.owner();
  await publishConfig(owner, ({ growth, gear, gearPack, cards }) => {
    Object.assign(growth, { pointLevels: [2], pointAffinities: [1] });
    Object.assign(cards[0], { stats: [5, 2, 7, 3] });
    for (const item of gear) item.retired = item.id !== "storm-boots";
    gearPack.rates = { plusOne: 0, plusTwo: 0, plusThree: 1_000_000 };
  });
  const user = await host.client.signUp();
  for (const command of [
    { type: "growth.care", cardId: 1, action: "train", price: 0 },
    { type: "gear.pull", count: 1 },
    { type: "gear.equip", cardId: 1, side: 3, gearId: "storm-boots" },
    { type: "skins.unlock", skinId: "meadow", price: 200 },
    { type: "skins.wear", cardId: 1, skinId: "meadow" },
    { type: "battle.start" },
  ])
    expect((await user.command(command)).status).toBe(200);
  const { battle, balance } = await user.player();
  expect(battle.hands[0][0]).toMatchObject({
    cardId: 1,
    rarity: "bronze",
    stats: [5, 3, 8, 6],
    look: configWith().skins[0].look,
  });
  expect(balance).toBe(650);
});

test("the odds history tells of changes to the gear pack", async () => {
  const owner = await host.client.owner();
  const [{ gear, gearPack }, newest] = [
    configWith(),
    async () => (await host.client.call("/odds-history")).body.items[0],
  ];
  await publishConfig(owner, (config) => Object.assign(config, { gear, gearPack }));
  host.clock.now += 1000;
  await publishConfig(owner, (config) => {
    Object.assign(config.gearPack, { price: 160, rates: { plusOne: 890_000, plusTwo: 100_000, plusThree: 10_000 } });
    config.gear[2].retired = true;
  });
  expect(await newest()).toMatchObject({
    packId: "gear_pack",
    changes: [
      { kind: "price", before: 150, after: 160 },
      { kind: "gearRate", bonus: 1, before: 900_000, after: 890_000 },
      { kind: "gearRate", bonus: 2, before: 90_000, after: 100_000 },
      { kind: "gearPool", bonus: 3, after: ["dragon-ring", "storm-boots"] },
    ],
  });
});
