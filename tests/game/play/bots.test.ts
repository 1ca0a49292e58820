import { existsSync } from "node:fs";
import { expect, test } from "vitest";
import { RANDOM_COMMANDS, SIMULATIONS } from "../../../lib/bots/all.ts";
import { hasAllCards } from "../../../lib/bots/economy/shopping.ts";
import { seasonSimulation } from "../../../lib/bots/economy/simulation.ts";
import { loadAllRules } from "../../../lib/game/play/commands.ts";
import { runSimulation } from "../../../scripts/harness/simulating.ts";
import { MODE_FOLDERS } from "../../layout/sources.ts";
import { configWith, must } from "../../support/game.ts";

test("every mode has a bot, but for live matches, which take two accounts and a server", () => {
  expect(MODE_FOLDERS.filter((mode) => !existsSync(`lib/bots/${mode}/bot.ts`))).toEqual(["live"]);
});

test("the bots try every command but the carry-over, which has properties of its own, and codes, which need a server", async () => {
  const known = (await loadAllRules()).map(({ schema }) => schema.def.shape.type.def.values[0]);
  expect(known.filter((type) => !RANDOM_COMMANDS.has(type)).sort()).toEqual(["carry.guest", "promo.redeem"]);
});

test("simulate takes the names that the manual gives", () => {
  const names = "battle season economy collection story raid tower rpg minigames operations relic-run draft".split(" ");
  expect([...SIMULATIONS.keys()]).toEqual(expect.arrayContaining(names));
});

test.each([
  ["battle", must(SIMULATIONS.get("battle")), 80],
  ["season", seasonSimulation(["casual"], 3, { allCardsDay: hasAllCards }), 1],
])(
  "simulate %s finishes every run with no violation, the same way each time",
  { tags: "long" },
  async (_name, simulation, runs) => {
    const report = await runSimulation(simulation, configWith(), runs, "1");
    expect(report).toMatchObject({ runs, finished: runs, violations: 0 });
    expect(await runSimulation(simulation, configWith(), runs, "1")).toEqual(report);
  },
);
