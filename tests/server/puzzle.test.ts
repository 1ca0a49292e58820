import { afterAll, expect, test } from "vitest";
import { range } from "../../lib/game/kernel/lists.ts";
import { DAY_MS } from "../../lib/game/kernel/time.ts";
import { makePuzzle } from "../../lib/game/modes/puzzle/make.ts";
import { dayOf } from "../../lib/game/systems/wallet/daily.ts";
import { publishConfig } from "../../scripts/harness/client.ts";
import { openHost } from "../../scripts/harness/in-process.ts";
import { configWith, must, NOW } from "../support/game.ts";
import { waitingPuzzle } from "../support/puzzles.ts";

const host = await openHost();
afterAll(() => host.close());

test("answers that race pay once, whatever staff did to the cards, and only on the host's day", async () => {
  const { day, answer } = must(makePuzzle(dayOf({ config: configWith(), now: NOW })));
  const command = { type: "puzzle.answer", day, ...answer };
  const owner = await host.client.owner();
  await publishConfig(owner, (config) => {
    config.puzzle.reward = 55;
    for (const card of config.cards) card.stats.reverse();
  });

  const answers = await Promise.all(range(4).map(() => owner.command(command)));
  expect(answers.map(({ body }) => body.code ?? "paid").sort()).toEqual(["paid", ...Array(3).fill("puzzle_solved")]);
  expect(await host.rows("select amount::int from ledger where reason = 'puzzle'")).toEqual([{ amount: 55 }]);

  host.clock.now += DAY_MS;
  const late = await host.client.signUp();
  expect((await late.command(command)).body.code).toBe("puzzle_not_today");
});

test("of answers to a themed puzzle that race, one is rated", async () => {
  const player = await host.client.signUp();
  const opened = await player.command({ type: "puzzle.open", theme: "WALL" });
  const { right } = waitingPuzzle(opened.body.player, "WALL");
  const answers = await Promise.all(range(3).map(() => player.command(right)));
  expect(answers.map(({ body }) => body.code ?? "rated").sort()).toEqual(["puzzle_rated", "puzzle_rated", "rated"]);
  const again = await player.command({ type: "puzzle.open", theme: "WALL" });
  expect(again.body.player.modes.themedPuzzles.standing.played).toBe(1);
});
