import type { Page } from "@playwright/test";
import type { Minigame } from "../../../lib/game/modes/minigames/games.ts";
import { pass } from "../clock.ts";
import { button, expect } from "../fixtures.ts";
import { expectControlsInView } from "../playing.ts";
import { balance } from "../saving.ts";

/** Pages render on timers too, so this lets a little time pass until `isDone`. */
export async function passUntil(page: Page, isDone: () => Promise<boolean>, stepMs = 20) {
  await expect
    .poll(async () => (await isDone()) || (await pass(page, stepMs)), { intervals: [10], timeout: 15_000 })
    .toBe(true);
}

export const shownBalance = async (page: Page) => Number((await balance(page).innerText()).replace(/\D/g, ""));

/** Opens a game and starts it. A live game is then at the start of its count-in of 1.5 s. Returns the balance. */
export async function begin(page: Page, game: Minigame) {
  await page.goto(`/minigames/${game}`);
  await passUntil(page, () => button(page, "Start").isVisible());
  await passUntil(page, () => balance(page).isVisible());
  const before = await shownBalance(page);
  await button(page, "Start").click();
  await passUntil(page, () => button(page, "Pause").isVisible(), 1);
  await expectControlsInView(page);
  return before;
}

export async function endEarly(page: Page) {
  await button(page, "Pause").click();
  await button(page, "End the game").click();
  await button(page.getByRole("dialog"), "End the game").click();
}

/** The host's score is the one that the board showed, and its pay is in the wallet. */
export async function expectPaid(page: Page, balanceBefore: number, score: string) {
  const result = page.getByTestId("result");
  await passUntil(page, () => result.isVisible(), 250);
  await expect(result).toContainText(new RegExp(`${score} points?`));
  const paid = Number((await result.innerText()).match(/\+(\d+) SNS/)?.[1]);
  expect(paid).toBeGreaterThan(0);
  await pass(page, 1);
  await expect.poll(() => shownBalance(page)).toBe(balanceBefore + paid);
}

export const shownScore = (page: Page) => page.getByTestId("score").innerText();
