import type { Page } from "@playwright/test";
import { range } from "../../lib/game/kernel/lists.ts";

/** The guard against stray input goes by the screen's time. It stands still, but for `passOnScreen`, until the returned function is called. */
export async function holdScreen(page: Page) {
  const session = await page.context().newCDPSession(page);
  await session.send("Animation.setPlaybackRate", { playbackRate: 0 });
  return () => session.send("Animation.setPlaybackRate", { playbackRate: 1 });
}

export function passOnScreen(page: Page, milliseconds: number) {
  return page.evaluate((passed) => {
    for (const animation of document.getAnimations()) animation.currentTime = Number(animation.currentTime) + passed;
  }, milliseconds);
}

/** Presses twice a second for two seconds. */
export async function mash(page: Page, press: () => Promise<void>) {
  for (const _ of range(4)) {
    await press();
    await passOnScreen(page, 500);
  }
}
