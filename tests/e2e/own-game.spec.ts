import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import { newEmail, PASSWORD } from "../../scripts/harness/client.ts";
import { cardCount } from "../support/game.ts";
import { expectAccessible } from "./accessibility.ts";
import { learnsByPoll, learnsOnReturn } from "./clock.ts";
import { button, expect, fillCredentials, giveConsent, goToAccount, signIn, test } from "./fixtures.ts";
import { navigate, pull } from "./playing.ts";

function stored(page: Page, pattern: RegExp) {
  return page.evaluate(
    (keys) =>
      Object.entries(localStorage)
        .filter(([key]) => keys.test(key))
        .sort(),
    pattern,
  );
}
const guestSave = (page: Page) => stored(page, /^hero_(save|sns|owned|gacha|current|draw_seed|user)/);

async function signUp(page: Page, email: string) {
  await page.goto("/account");
  await button(page, "Create account").click();
  await fillCredentials(page, email);
  await giveConsent(page);
}

test("a guest's game is previewed and carried into a new account, and failures on the way leave it whole", async ({
  page,
  server,
}) => {
  await page.goto("/shop");
  await pull(page, "Hero Pack", 10);
  await page.getByRole("link", { name: "Settings" }).click();
  await page.getByLabel("Nickname").fill("<i>달토끼</i>");
  await button(page, "Save").click();
  await button(page, "Avatar").click();
  await button(page, "Zephyros").click();
  await expect.poll(() => stored(page, /avatar/)).toEqual([["hero_user_avatar", "21"]]);
  await expectAccessible(page);
  const before = await guestSave(page);

  const email = newEmail();
  await page.route("**/auth/v1/signup*", (route) => route.abort(), { times: 1 });
  await page.goto("/account?sign-up");
  await expect(page.getByLabel("Nickname")).toHaveValue("<i>달토끼</i>");
  await page.getByLabel("Nickname").fill("<i>옥토끼</i>");
  await fillCredentials(page, email);
  await expect(page.getByText("The server cannot be reached.")).toBeVisible();
  await page.keyboard.press("Enter");
  await giveConsent(page);
  await expect(page.getByText("Balance: 1,000 → 100 SNS")).toBeVisible();
  await expect(page.getByText("10 cards", { exact: true })).toBeVisible();
  await expectAccessible(page);

  // Putting it off and spending leaves the offer open.
  await page.getByRole("link", { name: "Later" }).click();
  await page.goto("/shop");
  await pull(page, "Bronze Pack", 1);
  await page.goto("/");
  await page.getByRole("link", { name: "Bring your guest game" }).click();
  await expect(page.getByText("Balance: 990 → 90 SNS")).toBeVisible();
  await page.route("**/commands", (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await button(page, "Carry it over").click();
  await expect(page.getByText("apart from what is listed below")).toBeVisible();
  await expect(page.getByRole("term")).toContainText("Nickname");
  const player = await (await server.client.signIn(email)).player();
  expect([player.balance, cardCount(player), player.nickname, player.avatar]).toEqual([90, 16, "<i>옥토끼</i>", 21]);
  expect(await guestSave(page)).toEqual(before);
});

test("an edited guest save is held to the allowance", async ({ page }) => {
  await page.goto("/shop");
  await pull(page, "Bronze Pack", 1);
  await page.evaluate(() => {
    localStorage.hero_owned_cards_season1 = JSON.stringify([
      ...[1, 11, 21, 31, 41].map((cardId) => ({ cardId, rarity: "bronze", count: 1 })),
      { cardId: 110, rarity: "legendary", count: 50 },
    ]);
    localStorage.hero_sns_points = "9000000";
    localStorage.hero_gacha_pity_season1 = "{}";
    localStorage.hero_daily_limits = "[]";
  });
  await signUp(page, newEmail());
  await expect(page.getByText("Worth 30,000 of the 30,000 SNS")).toBeVisible();
  await expect(page.getByRole("term")).toContainText("8,990,000 SNS");
  await expect(page.getByRole("definition")).toHaveText("Past the 30,000 SNS that can carry over");
  await button(page, "Carry it over").click();
  await expect(page.getByTestId("balance")).toHaveText("10,000 SNS");
});

test("without the API an account shows its last state and offers the guest's game; signing out clears it", async ({
  page,
  server,
}) => {
  const user = await server.client.signUp();
  await page.clock.install();
  await signIn(page, user.email);
  await user.command({ type: "shop.pull", packId: "hero", count: 1 });
  await learnsByPoll(page, (expect) => expect(page.getByTestId("balance")).toHaveText("900 SNS"));

  await page.route(/\/(api|auth)\/v1\//, (route) => route.abort());
  await learnsByPoll(page, (expect) => expect(page.getByText("The server cannot be reached.")).toBeVisible());
  await page.reload();
  await expect(page.getByTestId("balance")).toHaveText("900 SNS");
  await expectAccessible(page);
  await button(page, "Play as a guest meanwhile").click();
  await navigate(page, "Shop");
  await pull(page, "Bronze Pack", 1);
  await expect(page.getByTestId("balance")).toHaveText("990 SNS");
  await button(page, /Back to my account/).click();
  await expect(page.getByTestId("balance")).toHaveText("900 SNS");

  await goToAccount(page);
  await button(page, "Sign out").click();
  await expect(page.getByTestId("balance")).toHaveText("990 SNS");
  expect(JSON.stringify(await page.context().storageState())).not.toMatch(
    new RegExp(`${user.id}|${user.email}|auth-token`),
  );
});

test("a player downloads their data and deletes their account, which ends it on another device", async ({
  page,
  newDevice,
  server,
}) => {
  const { email } = await server.client.signUp();
  const other = await newDevice();
  for (const device of [page, other]) await signIn(device, email);
  await page.goto("/account");
  const download = page.waitForEvent("download");
  await button(page, "Download my data").click();
  const { records } = JSON.parse(await readFile(await (await download).path(), "utf8"));
  expect([records.accounts[0].email, records.ledger[0].amount]).toEqual([email, 1000]);

  await button(page, "Delete account").click();
  await page.getByLabel("Password").fill("not my password");
  await button(page, "Delete for good").click();
  await expect(page.getByText("The email or password is wrong.")).toBeVisible();
  await page.getByLabel("Password").fill(PASSWORD);
  await expectAccessible(page);
  await button(page, "Delete for good").click();
  await expect(page.getByText("Your account is deleted.")).toBeVisible();
  await learnsOnReturn(other, (expect) =>
    expect(other.getByTestId("game-change")).toContainText("Your sign-in has ended."),
  );
  expect(await stored(other, /account/)).toEqual([]);
});
