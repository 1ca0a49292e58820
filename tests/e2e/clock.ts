import type { Page } from "@playwright/test";

/** An open page asks the server for news at least this often. */
const LONGEST_POLL_MS = 10_000;

/** For a page with an installed clock. */
export function skipToPoll(page: Page) {
  return page.clock.fastForward(LONGEST_POLL_MS);
}

/** Time stands still from here on, but for `pass`. Call it once, before the first page is opened. */
export async function holdClock(page: Page) {
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
}

/** The same on an open page. `pauseAt` refuses a time that has passed, so the date is pinned first. */
export async function stopClock(page: Page) {
  const now = await page.evaluate(() => Date.now());
  await page.clock.setFixedTime(now);
  await page.clock.pauseAt(now);
  await page.clock.setSystemTime(now);
}

/** In long frames, of which a game plays up to 250 ms each. */
export async function pass(page: Page, milliseconds: number) {
  for (let left = milliseconds; left > 0; left -= 250) await page.clock.fastForward(Math.min(left, 250));
}
