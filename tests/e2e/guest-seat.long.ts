import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { prepareZXingModule, readBarcodes } from "zxing-wasm/reader";
import { reviewPath } from "../../lib/client/review/address.ts";
import { at } from "../../lib/game/kernel/lists.ts";
import { PRESENCE_MS } from "../../lib/game/modes/live/offers.ts";
import { must } from "../support/game.ts";
import { liveOf, meetByInvitation } from "../support/live.ts";
import { expectAccessible } from "./accessibility.ts";
import { misfitsOnPhones } from "./fitting.ts";
import { button, expect, fillCredentials, openAs, test } from "./fixtures.ts";
import { openCells, placeCard, takenCells } from "./playing.ts";

const SMALL_PHONE = { viewport: { width: 390, height: 664 }, hasTouch: true };

const link = (page: Page, name: string | RegExp) => page.getByRole("link", { name });
const result = (page: Page) => page.getByTestId("result");

async function scanInvitation(page: Page) {
  const wasmBinary = new Uint8Array(readFileSync("node_modules/zxing-wasm/dist/reader/zxing_reader.wasm")).buffer;
  prepareZXingModule({ overrides: { wasmBinary } });
  const scan = async () => (await readBarcodes(await page.getByRole("img", { name: "QR code" }).screenshot()))[0]?.text;
  const address = await page.getByLabel("Invitation link").inputValue();
  await expect.poll(scan).toBe(address);
  return address;
}

/** A time warp may give a player two turns running. */
async function playOn(pages: Page[], from: number, to: number) {
  for (let ply = from; ply < to; ply++) {
    for (const page of pages) await expect(takenCells(page)).toHaveCount(ply);
    const turns = () => Promise.all(pages.map((page) => page.getByTestId("clock").getByText("Your turn").count()));
    await expect.poll(async () => (await turns()).sort()).toEqual([0, 1]);
    const mover = at(pages, (await turns()).indexOf(1));
    await Promise.all([mover.waitForResponse(/moves$/), placeCard(mover)]);
  }
}

test("a browser that has never visited scans an invitation, and places a card with its third tap", async ({
  server,
  page,
  newDevice,
}) => {
  test.slow();
  const ann = await server.client.signUp();
  await ann.command({ type: "profile.set", nickname: "Ann" });
  await openAs(page, ann, "/live");
  await page.setViewportSize(SMALL_PHONE.viewport);
  const { y, height } = must(await button(page, "Invite a friend by link").boundingBox());
  expect(y + height).toBeLessThan(must(await page.getByRole("navigation").boundingBox()).y);
  await button(page, "Invite a friend by link").click();
  await expect(page.getByRole("img", { name: "QR code" })).toBeInViewport({ ratio: 1 });
  await expect(button(page, "Copy the link")).toBeInViewport({ ratio: 1 });
  await expect(link(page, "Edit deck")).toBeHidden();
  const address = await scanInvitation(page);
  await expectAccessible(page);

  await test.step("a crawler that runs the page uses nothing up", async () => {
    const crawler = await newDevice();
    await crawler.goto(address);
    await expect(button(crawler, "Play now")).toBeVisible();
    await expectAccessible(crawler);
    await crawler.close();
  });

  const guest = await newDevice(SMALL_PHONE);
  await test.step("three taps", async () => {
    await guest.addInitScript("window.taps = 0; addEventListener('pointerdown', () => window.taps++, true)");
    await guest.goto(address);
    await expect(guest.getByRole("heading", { name: "Ann challenges you." })).toBeVisible();
    await expect(button(guest, "Play now")).toBeInViewport({ ratio: 1 });
    await button(guest, "Play now").tap();
    await expect(guest.getByText("four numbers fights on its own side")).toBeVisible();
    await guest.getByRole("group", { name: "Your hand" }).getByRole("button").first().tap();
    await openCells(guest).first().tap();
    await expect(takenCells(page)).toHaveCount(1);
    expect(await guest.evaluate("taps")).toBe(3);
    await expect(page.getByTestId("score")).toContainText("Guest");
    expect(await misfitsOnPhones(guest)).toEqual([]);
  });

  await test.step("the seat outlasts a reload, follows to a second tab, and closes reviews there", async () => {
    await guest.reload();
    await playOn([guest, page], 1, 3);
    const tab = await guest.context().newPage();
    await tab.goto(reviewPath({ replay: (await liveOf(ann).match()).replay, outcome: "forfeit" }));
    await expect(tab.getByText("closed until your live battle is over")).toBeVisible();
    await link(tab, "Your live battle is running").click();
    await expect(takenCells(tab)).toHaveCount(3);
    await button(guest, "Emotes").click();
    await button(guest, "Hello!").click();
    await expect(page.getByTestId("emotes")).toContainText("Hello");
    await playOn([guest, page], 3, 9);
    await expect(result(tab)).toBeVisible();
    await tab.close();
  });

  await test.step("the battle is in the guest's history once, and can be reviewed", async () => {
    await expect(result(guest)).toContainText("Your own game is ready");
    expect(await misfitsOnPhones(guest)).toEqual([]);
    await expectAccessible(guest);
    await link(guest, "Review").click();
    await expect(button(guest, "Try again from here")).toBeVisible();
    await guest.goto("/history");
    await expect(link(guest, /Live, unrated vs Ann/)).toHaveCount(1);
    await expect(guest.getByTestId("balance")).toHaveText("1,000 SNS");
    await guest.goto("/live");
  });

  await test.step("the guest signs in during the rematch, and plays on from the seat", async () => {
    await button(guest, "Offer a friendly rematch").click();
    await button(page, "Accept your rival's friendly rematch").click();
    await expect(page.getByTestId("clock")).toContainText("Your turn");
    await expect(guest.getByTestId("clock")).toBeVisible();
    await guest.goto("/account");
    await fillCredentials(guest, (await server.client.signUp()).email);
    await expect(guest.getByRole("banner").getByRole("link", { name: "Inbox" })).toBeVisible();
    await guest.waitForURL("/live");
    await playOn([guest, page], 0, 3);
    await button(page, "Forfeit").click();
    await button(page.getByRole("dialog"), "Forfeit").click();
    await expect(result(guest)).toContainText("Victory");
    await link(guest, "Start your game").click();
    await expect(button(page, "Your rival has left")).toBeVisible();
    await guest.goto("/live");
    await expect(button(guest, "Find a rival")).toBeVisible();
  });
});

test("a guest whose answer was lost waits for a sender who is in the shop, and a second guest is told", async ({
  server,
  page,
  newDevice,
}) => {
  const ann = await server.client.signUp();
  await ann.command({ type: "profile.set", nickname: "Ann" });
  const address = `/live?invitation=${await liveOf(ann).inviteGuest({ format: "standard" })}`;
  await openAs(page, ann, "/shop");
  const [guest, late] = [await newDevice(SMALL_PHONE), await newDevice()];
  await Promise.all([guest.goto(address), late.goto(address), page.waitForTimeout(PRESENCE_MS)]);
  await expect(guest.getByText("growth and gear count for neither")).toBeVisible();

  const oldTab = await guest.context().newPage();
  await oldTab.goto(`/live?invitation=${"0".repeat(24)}`);
  await expect(oldTab.getByText("This invitation is not open")).toBeVisible();

  await guest.route(/\/seat$/, async (route) => {
    if (route.request().method() === "GET") return route.continue();
    await route.fetch();
    await route.abort();
  });
  await Promise.all([
    guest.waitForEvent("requestfailed", (request) => request.method() === "POST"),
    button(guest, "Play now").tap(),
  ]);
  await guest.reload();
  await expect(guest.getByRole("heading", { name: "Waiting for Ann" })).toBeVisible();
  await expectAccessible(guest);
  await button(late, "Play now").click();
  await expect(late.getByRole("heading", { name: "Waiting for Ann" })).toBeVisible();

  await expect(page).toHaveTitle(/^Your friend has come/);
  await link(page, "Your friend has come").click();
  await expect(guest.getByTestId("clock")).toContainText("Your turn");
  await expect(late.getByText("This invitation is not open")).toBeVisible();
  await expect(link(late, "Play on your own")).toBeVisible();
});

test("a guest who has asked for a rematch looks at the review, and comes back to it", async ({ server, page }) => {
  const ann = liveOf(await server.client.signUp());
  await page.goto(`/live?invitation=${await ann.inviteGuest({ format: "classic" })}`);
  await expect(page.getByRole("heading", { name: "You are invited" })).toBeVisible();
  await Promise.all([page.waitForResponse(/\/seat$/), button(page, "Play now").click()]);
  await expect.poll(async () => (await ann.poll()).match).not.toBeNull();
  await Promise.all([page.waitForResponse(/moves$/), placeCard(page)]);
  const { id } = await ann.match();
  await ann.move(id, { ply: 1, hand: 0, cell: 8 });
  await ann.forfeit(id);
  await ann.poll();
  await button(page, "Offer a friendly rematch").click();
  await expect.poll(async () => (await ann.match()).rematch).toBe("offered");
  await link(page, "Review").click();
  await expect(button(page, "Next move")).toBeVisible();
  await page.goBack();
  await expect(result(page)).toContainText("Victory");
  await expect.poll(async () => (await ann.match()).rematch).not.toBe("left");
});

test("a sender who has blocked someone admits no guest unless they choose to", async ({ server, page, newDevice }) => {
  const [ann, rude] = [await server.client.signUp(), await server.client.signUp()];
  const { id } = await meetByInvitation(ann, rude);
  await ann.call("/player/blocks", { body: { seen: { place: "live", key: id } } });
  await liveOf(ann).forfeit(id);
  await liveOf(ann).leave();
  await openAs(page, ann, "/live");
  await expect(page.getByText("could sign out and come as a guest")).toBeVisible();
  await button(page, "Invite a friend by link").click();
  await expect(page.getByText("Accounts only")).toBeVisible();
  const guest = await newDevice();
  await guest.goto(await page.getByLabel("Invitation link").inputValue());
  await expect(guest.getByText("for players with an account")).toBeVisible();
  await expect(button(guest, "Play now")).toBeHidden();
});
