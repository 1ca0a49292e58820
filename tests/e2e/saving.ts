import type { Page } from "@playwright/test";
import { entriesOf, SAVE_KEYS } from "../../lib/client/guest/save.ts";
import type { PlayerState } from "../../lib/game/kernel/definition.ts";
import { NOW } from "../support/game.ts";
import { frozenSample } from "../support/saves.ts";
import { button, expect } from "./fixtures.ts";

export const { game, backup } = frozenSample();
export const RICH: PlayerState = { ...game.state, balance: 54_321 };

export const balance = (page: Page) => page.getByTestId("balance");
export const alert = (page: Page) => page.getByRole("main").getByRole("alert").first();
export const stored = (page: Page, key: string) => page.evaluate((name) => localStorage.getItem(name), key);
export const storedState = async (page: Page) =>
  Object.fromEntries(
    await page.evaluate(
      (keys) => keys.map(([part, key]) => [part, JSON.parse(localStorage[key])]),
      Object.entries(SAVE_KEYS),
    ),
  );

export async function openWith(page: Page, path: string, state: PlayerState, changes: Record<string, string> = {}) {
  await page.goto("/api/v1/health");
  await page.evaluate((keys) => Object.assign(localStorage, keys), { ...entriesOf(state, NOW), ...changes });
  await page.goto(path);
}

export async function confirm(page: Page, act: string) {
  await button(page.getByRole("dialog"), act).click();
  await expect(page.getByRole("dialog")).toHaveCount(0);
}

export async function paste(page: Page, text: string) {
  await page.getByLabel("Or paste a backup's text").fill(text);
  await button(page, "Read the text").click();
}

export async function downloaded(page: Page, name: string) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return Buffer.concat(await (await download.createReadStream()).toArray());
}
