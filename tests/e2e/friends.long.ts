import type { Page } from "@playwright/test";
import { REFRESH_MS } from "../../lib/client/polling.ts";
import type { User } from "../../scripts/harness/client.ts";
import { befriend, friendsOf } from "../support/friends.ts";
import { getUnderWay, liveOf, meetInQueue, playMoves } from "../support/live.ts";
import { expectAccessible } from "./accessibility.ts";
import { learnsOnReturn } from "./clock.ts";
import { misfitsOnPhones } from "./fitting.ts";
import { button, expect, fillCredentials, giveConsent, openAs, type Server, test } from "./fixtures.ts";

const SMALL_PHONE = { viewport: { width: 390, height: 664 } };
/** Two of a watched page's polls, so that a test which needed the idle one would fail. */
const SOON = { timeout: 2 * REFRESH_MS.prompt + 2_000 };

const link = (page: Page, name: string | RegExp) => page.getByRole("link", { name });
const panel = (page: Page, name: string) => page.getByRole("region", { name });
const banner = (page: Page) => page.getByRole("alert").filter({ hasText: "invites you" });

async function named({ client }: Server, nickname: string): Promise<User> {
  const user = await client.signUp();
  await user.command({ type: "profile.set", nickname });
  return user;
}

test("a browser that has never visited opens a friend link, signs up, and is invited in one tap", async ({
  server,
  page,
  newDevice,
}) => {
  test.slow();
  await openAs(page, await named(server, "Ann"), "/friends");
  await link(page, "Battle someone who has no account").click();
  await link(page, "Friends >").click();
  await button(page, "Link and QR code").click();
  const address = await page.getByRole("textbox", { name: "A friend link" }).inputValue();
  await expectAccessible(page);
  await page.keyboard.press("Escape");
  await link(page, "SNS HERO").click();

  const phone = await newDevice(SMALL_PHONE);
  await test.step("the link outlasts playing as a guest and signing up", async () => {
    await phone.goto(address);
    await expect(phone.getByText("A player sent you this link")).toBeVisible();
    await expectAccessible(phone);
    await link(phone, "Play as a guest for now").click();
    await phone.waitForURL("/");
    await phone.goto("/account?sign-up");
    await phone.getByLabel("Nickname").fill("Bob");
    await fillCredentials(phone, "bob@example.com");
    await giveConsent(phone);
    await expect(panel(phone, "A friend link")).toContainText("Ann");
    await button(phone, "Add friend").click();
    await expect(button(phone, "Request sent")).toBeDisabled();
  });

  await test.step("the other hears of it in the lobby, and accepts", async () => {
    await learnsOnReturn(page, (briefly) => briefly(link(page, "1 new friend request")).toBeVisible());
    await link(page, "1 new friend request").click();
    await expectAccessible(page);
    await button(page, "Accept").click();
    await expect(panel(page, "Your friends")).toContainText(/Bob.*Online.*No battles yet/);
    await expect(button(phone, "You are friends")).toBeVisible(SOON);
  });

  await test.step("one tap invites, and one tap joins from a battle against the AI", async () => {
    await phone.goto("/");
    await button(phone, /Battle start/i).click();
    await expect(phone.getByRole("group", { name: "Your hand" })).toBeVisible();
    await button(page, "Invite Bob").click();
    await expect(page.getByText("Bob is invited")).toBeVisible();
    await expect(banner(phone)).toContainText("Ann", SOON);
    await expect(banner(phone)).toBeInViewport({ ratio: 1 });
    // A covered control would take no press.
    await link(phone, "Lobby").click({ trial: true });
    expect(await misfitsOnPhones(phone)).toEqual([]);
    await button(phone, "Join").click();
    for (const each of [page, phone]) await expect(each.getByTestId("clock")).toBeVisible();
    await button(page, "Forfeit").click();
    await button(page.getByRole("dialog"), "Forfeit").click();
    await expect(phone.getByTestId("result")).toBeVisible();
  });

  await test.step("an invitation reaches a result too, and its sender learns of a no", async () => {
    await page.goto("/friends");
    await button(page, "Invite Bob").click();
    await expect(banner(phone)).toBeVisible(SOON);
    await button(phone, "Not now").click();
    await expect(page.getByText("Your friend cannot play right now.")).toBeVisible();
    await page.goto("/friends");
    await expect(button(page, "Said not now")).toBeDisabled();
  });

  await test.step("a block empties both lists", async () => {
    await phone.goto("/friends");
    await button(phone, "Report or block Ann").click();
    await button(phone, "Block").click();
    await expect(page.getByText("No friends yet.")).toBeVisible(SOON);
    await expect(phone.getByText("No friends yet.")).toBeVisible(SOON);
  });
});

test("rivals add each other on the result, and see their record and ratings", async ({ server, page, newDevice }) => {
  const [ann, bob, cat] = [await named(server, "Ann"), await named(server, "Bob"), await named(server, "Cat")];
  const phone = await newDevice(SMALL_PHONE);
  const { id } = await getUnderWay(meetInQueue, ann, bob);
  await playMoves(ann, bob, 1);
  await liveOf(bob).forfeit(id);
  await Promise.all([openAs(phone, ann, "/live"), openAs(page, bob, "/live")]);
  await expect(button(phone, "Add friend")).toBeVisible();
  await expect(phone.getByTestId("par").getByRole("link")).toBeVisible();
  expect(await misfitsOnPhones(phone)).toEqual([]);
  await button(phone, "Add friend").click();
  await button(page, "Accept friend").click();
  await expect(button(phone, "You are friends")).toBeVisible(SOON);

  await phone.goto("/friends");
  await expect(panel(phone, "Your friends")).toContainText("1 won · 0 lost · 0 drawn");
  await expect(phone.getByRole("table")).toContainText(/Ann.*\d\?.*Bob.*\d\?/);
  await button(panel(phone, "Friends' leaderboard"), "Standard").click();
  await expect(phone.getByText("None of you has played a rated battle")).toBeVisible();

  const field = phone.getByLabel("A friend's code or link");
  await field.fill("Cat");
  await field.press("Enter");
  await expect(phone.getByText("That is not a friend code.")).toBeVisible();
  await field.fill(` ${(await friendsOf(cat).view()).code.toLowerCase().replace(/./g, "$& ")}`);
  await field.press("Enter");
  await button(phone, "Add friend").click();
  await expect(panel(phone, "Waiting for an answer")).toContainText("Cat");
  await expectAccessible(phone);
  expect(await misfitsOnPhones(phone, { textOnly: true })).toEqual([]);

  await phone.context().setOffline(true);
  await expect(phone.getByText("cannot show who is online")).toBeVisible(SOON);
  await expect(panel(phone, "Your friends")).not.toContainText("Online");
  await phone.context().setOffline(false);
  await button(phone, "Edit").click();
  await button(phone, "Remove").click();
  await button(phone.getByRole("dialog"), "Remove").click();
  await expect(phone.getByText("No friends yet.")).toBeVisible();
});

for (const path of ["/", "/friends"])
  test(`left alone, ${path} makes three requests a minute at most for a player with friends`, async ({
    server,
    page,
  }) => {
    const [ann, bob] = [await named(server, "Ann"), await named(server, "Bob")];
    await befriend(ann, bob);
    await page.clock.install();
    await openAs(page, ann, path);
    let requests = 0;
    page.on("request", (request) => (requests += Number(request.url().includes("/api/"))));
    async function wait(minutes: number) {
      for (let step = 0; step < minutes * 12; step++) {
        await page.clock.fastForward(REFRESH_MS.prompt);
        // A poll's timer starts again with its answer.
        await page.evaluate(() => fetch("/manifest.webmanifest"));
      }
    }
    await page.waitForLoadState("networkidle");
    await wait(2);
    requests = 0;
    await wait(4);
    expect(requests).toBeGreaterThan(8);
    expect(requests).toBeLessThanOrEqual(12);
  });
