import { legalMoves, positionAfter, scoreOf } from "../../lib/game/engine/position.ts";
import { lineOf, studyPuzzle } from "../../lib/game/modes/puzzle/lines.ts";
import { sameMove } from "../../lib/game/modes/puzzle/make.ts";
import { dayOf, msUntilNextDay } from "../../lib/game/systems/wallet/daily.ts";
import { configWith, must, NOW } from "../support/game.ts";
import { expectAccessible } from "./accessibility.ts";
import { button, expect, guestTest as test } from "./fixtures.ts";
import { takenCells } from "./playing.ts";
import { answerPuzzle, pickUpFor } from "./puzzling.ts";

const clock = { config: configWith(), now: NOW };
const [monday, tuesday] = [0, 1].map((days) => must(studyPuzzle(dayOf(clock) + days)));

test("a guest is refuted, solves the puzzle, shares it, and keeps the streak past midnight", async ({ newDevice }) => {
  const page = await newDevice({ permissions: ["clipboard-read", "clipboard-write"] });
  const [result, streak] = [page.getByTestId("result"), page.getByTestId("streak")];
  const { setup, answer } = monday.puzzle;
  await page.addInitScript(() => localStorage.setItem("hero_battle_speed", "3"));
  await page.clock.setFixedTime(NOW);
  await page.goto("/puzzle");
  await expect(page.getByRole("main")).toContainText("Next puzzle in 12");
  await expectAccessible(page);

  const wrong = must(legalMoves(positionAfter(setup)).find((move) => !sameMove(move, answer)));
  const end = positionAfter({ ...setup, moves: [...setup.moves, ...lineOf(monday, wrong)] });
  await answerPuzzle(page, monday.puzzle, wrong);
  await expect(result).toContainText(`it ends ${scoreOf(end, 0)}–${scoreOf(end, 1)}`);
  await expect(takenCells(page)).toHaveCount(9);
  await button(page, "Move by move").click();
  await expect(takenCells(page)).toHaveCount(6);
  await button(page, "Next move").click();
  await expect(takenCells(page)).toHaveCount(7);
  await button(page, "Try again").click();
  await expect(takenCells(page)).toHaveCount(5);
  await expect(page.getByTestId("misses")).toHaveCount(1);

  await answerPuzzle(page, monday.puzzle);
  await expect(result).toContainText("Solved +40 SNS");
  await expect(page.getByTestId("balance")).toHaveText("1,040 SNS");
  await button(page, "Copy to share").click();
  await expect(result).toContainText("Copied");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
    `SNSHero puzzle 2026-06-01 🟥🟩 Streak 1 ${page.url()}?day=2026-06-01`,
  );
  await expectAccessible(page);
  await page.reload();
  await expect(result).toContainText("Solved");

  await page.clock.setFixedTime(NOW + msUntilNextDay(clock));
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange", { bubbles: true })));
  await button(page, "Open today's puzzle").click();
  await answerPuzzle(page, tuesday.puzzle);
  await expect(streak).toHaveText("Streak 2 Best 2");

  // Midnight passes before the screen has noticed.
  await page.clock.setFixedTime(NOW + 7 * msUntilNextDay(clock));
  await page.reload();
  await expect(streak).toHaveText("Streak 0 Best 2");
  const friday = must(studyPuzzle(dayOf(clock) + 4)).puzzle;
  const square = await pickUpFor(page, friday);
  await page.clock.setFixedTime(NOW + 9 * msUntilNextDay(clock));
  // A moving pointer would have the screen look at the clock first.
  await square.dispatchEvent("click");
  await expect(button(page, "Open today's puzzle")).toBeVisible();
  await expect(takenCells(page)).toHaveCount(friday.setup.moves.length);
  await expect(page.getByTestId("balance")).toHaveText("1,080 SNS");
});
