import type { Page } from "@playwright/test";
import { REFRESH_MS } from "../../lib/client/polling.ts";
import { learnsByPoll } from "./clock.ts";
import { button, expect, fillCredentials, giveSession, signIn, test } from "./fixtures.ts";
import { navigate, packPanel, pull } from "./playing.ts";
import { balance } from "./saving.ts";

const notice = (page: Page) => page.getByTestId("game-change");
const tenPull = (page: Page) => button(packPanel(page, "Hero Pack"), /^Pull ×10 /i);

test("a tab spends only on the game that it shows, and says when that changes", async ({ page, server }) => {
  const [first, second] = [await server.client.signUp(), await server.client.signUp()];
  const shop = await page.context().newPage();
  await shop.goto("/shop");
  await expect(tenPull(shop)).toBeEnabled();

  await test.step("guest to account", async () => {
    await signIn(page, first.email);
    await expect(notice(shop)).toContainText(`the game of ${first.email}`);
    await expect(notice(page)).toBeHidden();
    await button(shop, "Continue with this account").click();
    await pull(shop, "Bronze Pack", 1);
  });

  await test.step("the cookie becomes another account's while a pull is on its way", async () => {
    // A session of its own, since the browser will sign out of it.
    const elsewhere = await server.client.signIn(second.email);
    await page.goto("/api/v1/health");
    await shop.route("**/commands", (route) => giveSession(page, elsewhere).then(() => route.abort()), { times: 1 });
    await tenPull(shop).click();
    await expect(notice(shop)).toContainText(`different account.This tab now shows the game of ${second.email}`);
    expect([(await first.player()).balance, (await second.player()).balance]).toEqual([990, 1000]);
    await button(shop, "Continue with this account").click();
  });

  await test.step("account to guest", async () => {
    await page.goto("/account");
    await button(page, "Sign out").click();
    await expect(notice(page)).toContainText("You have signed out.");
    await expect(notice(shop)).toContainText("You were signed out in another tab.");
    await expect(tenPull(shop)).toBeHidden();
    await shop.getByRole("link", { name: "Sign in again" }).click();
    await fillCredentials(shop, second.email);
    await shop.waitForURL("/");
    await button(page, "Continue with this account").click();
  });

  await test.step("a deletion on another device ends the asking", async () => {
    await shop.clock.install();
    await shop.goto("/live");
    await expect(shop.getByRole("banner").getByRole("link", { name: "Inbox" })).toBeVisible();
    expect((await second.call("/player/deletion", { body: { email: second.email } })).status).toBe(200);
    await learnsByPoll(shop, (expect) => expect(notice(shop)).toContainText("Your sign-in has ended."));
    await expect(notice(page)).toContainText("Your sign-in has ended.");
    await button(shop, "Continue as a guest").click();
    const asked: string[] = [];
    shop.on("request", (request) => /v1\/(player|live|token)/.test(request.url()) && asked.push(request.url()));
    await shop.clock.fastForward(REFRESH_MS.idle);
    await shop.clock.runFor(20_000);
    await navigate(shop, "Shop");
    await expect(balance(shop)).toHaveText("1,000 SNS");
    expect(asked).toEqual([]);
  });
});
