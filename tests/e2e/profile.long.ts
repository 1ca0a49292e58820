import type { Page } from "@playwright/test";
import { recordGuestBattles } from "../../lib/client/history/guest-history.ts";
import { accuracyKey } from "../../lib/client/profile/accuracy-log.ts";
import { range } from "../../lib/game/kernel/lists.ts";
import { createRandom } from "../../lib/game/kernel/random.ts";
import { DAY_MS } from "../../lib/game/kernel/time.ts";
import { newPlayer } from "../../lib/game/play/new-player.ts";
import { configWith, NOW } from "../support/game.ts";
import { memoryStorage } from "../support/guest.ts";
import { endingOf, pastBattle } from "../support/past-battles.ts";
import { randomBattle } from "../support/reviewing.ts";
import { expectAccessible } from "./accessibility.ts";
import { misfitsOnPhones } from "./fitting.ts";
import { button, expect, openAs, test } from "./fixtures.ts";
import { placeCard, takenCells } from "./playing.ts";
import { openWith, stored } from "./saving.ts";

const PHONE = { viewport: { width: 390, height: 664 } };
const { state } = newPlayer({ config: configWith(), now: NOW, random: createRandom("profile") });

const panel = (page: Page, name: string) => page.getByRole("region", { name });

/** Ten of each outcome, a day apart, with a reset after the twentieth. */
function fortyDays() {
  const storage = memoryStorage();
  for (const day of range(40)) {
    const { replay } = randomBattle(`day ${day}`);
    const battle = pastBattle({
      at: Date.now() - (39 - day) * DAY_MS,
      outcome: (["win", "draw", "loss", "forfeit"] as const)[day % 4],
      rated: { rating: 1010 + 10 * (day % 20), change: 10 },
      replay: { ...replay, rules: 1, autoMoves: [] },
    });
    recordGuestBattles(storage, [endingOf(battle)], battle.at);
  }
  return Object.fromEntries(storage.items);
}

async function playByHand(page: Page) {
  await expect(page.getByTestId("score")).toBeVisible();
  await expect(async () => {
    if ((await takenCells(page).count()) < 9) await placeCard(page);
    await expect(page.getByTestId("result")).toBeVisible({ timeout: 500 });
  }).toPass({ intervals: [100] });
}

test("an account goes from the empty profile to a battle, and finds it in every figure", async ({
  server,
  newDevice,
}) => {
  const page = await newDevice(PHONE);
  page.setDefaultTimeout(5000);
  await page.addInitScript("localStorage.hero_battle_speed = 3");
  const user = await server.client.signUp();
  await user.command({ type: "profile.set", nickname: "<b>Mira" });
  await openAs(page, user);
  await page.getByRole("banner").getByRole("link", { name: "Profile" }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Profile: <b>Mira");
  await expect(page.getByText("No battles here yet.")).toBeVisible();
  await expectAccessible(page);
  await button(page, /Battle start/).click();
  await playByHand(page);
  await expect.poll(() => stored(page, accuracyKey(user.id))).not.toBeNull();

  await page.getByRole("link", { name: "Lobby" }).first().click();
  await page.getByRole("banner").getByRole("link", { name: "Profile" }).click();
  const { rating } = (await user.call("/player/battles")).body.items[0].rated;
  for (const period of ["Last 30 battles", "365 days"]) {
    await button(page, period).click();
    await expect(page.getByTestId("coverage")).toContainText("1 battle ·");
    await expect(panel(page, "Rating")).toContainText(`from 1,000 to ${rating.toLocaleString("en")}`);
    await expect(panel(page, "Accuracy")).toContainText(/out of [3-5], in 1 battle analysed/);
    await expect(panel(page, "By deck").getByRole("img")).toHaveCount(1);
  }

  await page.getByRole("link", { name: "Account", exact: true }).click();
  await button(page, "Sign out").click();
  await expect(page.getByRole("banner").getByRole("link", { name: "Sign in" })).toBeVisible();
  expect(JSON.stringify(await page.context().storageState())).not.toContain(user.id);
});

test("a guest's charts reach past the 30 replays, and accuracy waits while aid is closed", async ({ newDevice }) => {
  const page = await newDevice(PHONE);
  const drafting = { ...state, modes: { ...state.modes, dailyDraft: { scoredUntil: Date.now() + DAY_MS } } };
  await openWith(page, "/profile", drafting, fortyDays());
  await expect(page.getByTestId("coverage")).toContainText("30 battles");
  await expect(panel(page, "Accuracy").getByRole("status")).toBeVisible();
  expect(page.workers()).toEqual([]);

  await openWith(page, "/profile", state);
  await expect(panel(page, "Accuracy")).toContainText("in 30 battles analysed", { timeout: 30_000 });
  await button(page, "365 days").click();
  await expect(page.getByTestId("coverage")).toContainText("40 battles");
  await expect(panel(page, "By format")).toContainText("Classic 10 wins, 10 draws, 20 losses 25% won");
  await expect(panel(page, "By deck")).toContainText("The 12 most played of 40");
  await expect(panel(page, "Rating")).toContainText("At a dashed line the rating started anew");
  await panel(page, "Rating").getByText("As a table").click();
  await expect(panel(page, "Rating").getByRole("row").filter({ hasText: "1,200 (+10)" })).toHaveCount(2);
  await expectAccessible(page);
  expect(await misfitsOnPhones(page, { textOnly: true })).toEqual([]);
});
