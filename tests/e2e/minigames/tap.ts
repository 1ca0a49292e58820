import type { Page } from "@playwright/test";
import { pass } from "../clock.ts";

/** Taps what is up, twice a second. */
export async function playTap(page: Page, seconds: number) {
  const wanted = page.getByRole("button", { name: /^(Card|Gold):/ });
  for (let turn = 0; turn < seconds * 2; turn++) {
    await pass(page, 500);
    for (const key of await wanted.evaluateAll((cards) => cards.map((card) => card.ariaKeyShortcuts)))
      await page.keyboard.press(`Key${key}`);
  }
}
