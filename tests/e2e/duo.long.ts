import type { Page } from "@playwright/test";
import { range } from "../../lib/game/kernel/lists.ts";
import { expectAccessible } from "./accessibility.ts";
import { misfitsOnPhones, PHONE_VIEWS } from "./fitting.ts";
import { button, expect, giveSession } from "./fixtures.ts";
import { test as base, install } from "./installing.ts";
import { openCells, placeCard, takenCells } from "./playing.ts";

const test = base.extend({ baseURL: ({ gateway }, use) => use(gateway.url) });
test.use({ viewport: PHONE_VIEWS[0] });

const result = (page: Page) => page.getByTestId("result");
const handOf = (page: Page, side: string) => page.getByRole("group", { name: `${side}'s hand` });
const sideToMove = async (page: Page) => (await page.getByTestId("turn").textContent())?.split("'")[0] ?? "";

async function takeTurns(page: Page, count: number) {
  for (const _ of range(count)) {
    const taken = await takenCells(page).count();
    await handOf(page, await sideToMove(page))
      .getByRole("button")
      .first()
      .click();
    await openCells(page).first().click();
    await expect(takenCells(page)).toHaveCount(taken + 1);
  }
}

test("two people play a series offline, and the guest's own game stays as it was", async ({ page, gateway }) => {
  await install(page);
  await button(page, /Battle start/i).click();
  await placeCard(page);
  await expect(takenCells(page)).not.toHaveCount(0);
  await expect
    .poll(() => page.evaluate(() => JSON.parse(localStorage.hero_current_battle).moves.length))
    .toBeGreaterThan(1);
  const save = () =>
    page.evaluate(() => ["current_battle", "save_version", "sns_points"].map((key) => localStorage[`hero_${key}`]));
  gateway.stop();
  await page.context().setOffline(true);
  await page.goto("/duo");
  await page.getByLabel("Format").selectOption("standard");
  const before = await save();
  await expectAccessible(page);
  await button(page, "Start the battle").click();
  const starter = await sideToMove(page);
  const second = starter === "Blue" ? "Red" : "Blue";

  await test.step("only the hand whose turn it is can play, and a slip can be taken back", async () => {
    await handOf(page, second).getByRole("button").first().click();
    await expect(openCells(page)).toHaveCount(0);
    await takeTurns(page, 1);
    await button(page, "Take back").click();
    await expect(takenCells(page)).toHaveCount(0);
    expect(await sideToMove(page)).toBe(starter);
  });

  await test.step("the battle outlives a reload and Back, and another tab follows it", async () => {
    await takeTurns(page, 3);
    await page.reload();
    await expect(takenCells(page)).toHaveCount(3);
    await page.goBack();
    await page.goForward();
    await expect(takenCells(page)).toHaveCount(3);
    const tab = await page.context().newPage();
    await tab.goto("/duo");
    await expect(takenCells(tab)).toHaveCount(3);
    await takeTurns(tab, 1);
    await tab.close();
    await expect(takenCells(page)).toHaveCount(4);
    await expectAccessible(page);
  });

  await takeTurns(page, 5);
  const winner = await result(page).getByRole("heading").textContent();
  expect(["Blue won", "Red won"]).toContain(winner);
  const score = winner === "Blue won" ? "Blue 1–0 Red" : "Blue 0–1 Red";
  await expect(page.getByTestId("series")).toContainText(score);
  await expect(page.getByRole("main")).not.toContainText(/\byour?\b|victory|defeat|SNS/i);

  await test.step("the review leads back, and the other side starts the rematch", async () => {
    await page.getByRole("link", { name: "Review" }).click();
    await expect(page.getByRole("heading", { name: `Review: ${winner}` })).toBeVisible();
    await page.getByRole("link", { name: "Two players" }).first().click();
    await expect(result(page)).toBeVisible();
    await expectAccessible(page);
    await button(page, "Rematch").click();
    await expect(page.getByTestId("series")).toHaveText(`Battle 2Wins: ${score}`);
    expect(await sideToMove(page)).toBe(second);
    expect(await misfitsOnPhones(page)).toEqual([]);
  });

  await button(page, "Finish").click();
  await button(page.getByRole("dialog"), "Finish").click();
  await expect(button(page, "Start the battle")).toBeVisible();
  expect(await save()).toEqual(before);
});

test("an account with no network plays its saved decks against each other", async ({ page, server, gateway }) => {
  const user = await server.client.signUp();
  const { deck } = await user.player();
  await user.command({ type: "deck.save", index: 1, cardIds: deck.toReversed(), replaces: null });
  const before = await user.player();
  await giveSession(page, user);
  await install(page);
  await page.waitForFunction(() => localStorage.hero_account_copy);
  gateway.stop();
  await page.context().setOffline(true);
  await page.goto("/duo");
  await button(page, "Your decks").click();
  await page.getByLabel("Red").selectOption("Deck 2");
  await expect(button(page, "Start the battle")).toBeInViewport({ ratio: 1 });
  await button(page, "Start the battle").click();
  const cardsOf = (side: string) =>
    handOf(page, side)
      .getByRole("img")
      .evaluateAll((faces) => faces.map(({ ariaLabel }) => ariaLabel));
  await expect(page.getByTestId("turn")).toBeVisible();
  expect(await cardsOf("Red")).toEqual((await cardsOf("Blue")).toReversed());
  await expect(page.getByRole("main").getByRole("alert")).toHaveCount(0);
  await takeTurns(page, 9);
  await expect(button(result(page), "Rematch")).toBeVisible();
  await expect(button(page, "New cards")).toHaveCount(0);
  await page.getByRole("link", { name: "Review" }).click();
  await expect(page.getByTestId("turning-point")).not.toContainText("Analysing");
  await expect(button(page, "Next move")).toBeInViewport({ ratio: 1 });
  expect(await user.player()).toMatchObject({ version: before.version, balance: before.balance });
});
