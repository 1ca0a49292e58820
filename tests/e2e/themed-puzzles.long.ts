import type { Page } from "@playwright/test";
import type { Slices } from "../../lib/game/kernel/slice.ts";
import { waitingPuzzle } from "../support/puzzles.ts";
import { expectAccessible } from "./accessibility.ts";
import { button, expect, openAs, test } from "./fixtures.ts";
import { install, test as installedTest } from "./installing.ts";
import { takenCells } from "./playing.ts";
import { answerPuzzle } from "./puzzling.ts";
import { board, result } from "./walking.ts";

const rating = (page: Page) => page.getByTestId("puzzle-rating");
const hurry = (page: Page) => page.addInitScript(() => localStorage.setItem("hero_battle_speed", "3"));

async function guestsPuzzle(page: Page) {
  await board(page).waitFor();
  const modes: Slices = await page.evaluate(() => JSON.parse(localStorage.hero_modes));
  return waitingPuzzle({ modes }, "same");
}

test("a guest is refuted and rated once, solves the next puzzle, and a stranger opens its link", async ({
  page,
  newDevice,
}) => {
  await hurry(page);
  await page.goto("/coach");
  await page.getByRole("link", { name: "Same" }).click();
  const first = await guestsPuzzle(page);
  await expectAccessible(page);
  const otherTab = await page.context().newPage();
  await otherTab.goto(page.url());
  await expect(otherTab.getByText(". Rated.")).toBeVisible();

  await page.bringToFront();
  await answerPuzzle(page, { ...first.puzzle, answer: first.wrong.move });
  await expect(result(page)).toContainText(/That (loses|only draws) \d–\d.+\./);
  await expect(takenCells(page)).toHaveCount(9);
  await expect(rating(page)).toContainText("−");
  await expect(otherTab.getByText("Unrated")).toBeVisible();
  await otherTab.close();
  const lowered = await rating(page).innerText();
  await button(page, "Try again").click();
  await answerPuzzle(page, { ...first.puzzle, answer: first.right.move });
  await expect(result(page)).toContainText("Without Same, this move would not win.");
  expect(await rating(page).innerText()).toBe(lowered);

  await button(page, "Next puzzle").click();
  await page.reload();
  const second = await guestsPuzzle(page);
  await answerPuzzle(page, { ...second.puzzle, answer: second.right.move });
  await expect(result(page)).toContainText("Solved");
  await expect(rating(page)).toContainText("+");
  await expect(page.getByTestId("balance")).toHaveText("1,000 SNS");
  await expectAccessible(page);
  await button(page, "Share").click();
  const link = await page.getByLabel("Link to this puzzle").inputValue();

  const stranger = await newDevice();
  await hurry(stranger);
  await stranger.goto(link);
  await answerPuzzle(stranger, { ...second.puzzle, answer: second.right.move });
  await expect(result(stranger)).toContainText("Solved");
  await expect(rating(stranger)).toHaveText("Puzzle rating 1,000");
  const html = await (await stranger.request.get(link)).text();
  const picture = await stranger.request.get(/property="og:image" content="([^"]+)"/.exec(html)?.[1] ?? "");
  expect([picture.headers()["content-type"], picture.url()]).toEqual([
    "image/png",
    expect.stringContaining(new URL(link).searchParams.get("p") ?? "?"),
  ]);
});

test("an account whose answer is lost is rated once, and gives up the next puzzle on another device", async ({
  page,
  server,
  newDevice,
}) => {
  const user = await server.client.signUp();
  const { player } = (await user.command({ type: "puzzle.open", theme: "mix" })).body;
  const { puzzle, right } = waitingPuzzle(player, "mix");
  await hurry(page);
  await openAs(page, user, "/coach/puzzles");
  await page.route("**/commands", (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await answerPuzzle(page, { ...puzzle, answer: right.move });
  await expect(result(page)).toContainText("Solved");

  const phone = await newDevice();
  await hurry(phone);
  await openAs(phone, user, "/coach");
  await phone.getByRole("link", { name: "Mixed themes 1 of 1 solved" }).click();
  await button(phone, "Show solution").click();
  await button(phone.getByRole("dialog"), "Show solution").click();
  await expect(result(phone)).toContainText("Solution");
  await expect(rating(phone)).toContainText("−");
});

installedTest("a guest plays a first puzzle offline", async ({ newDevice, gateway }) => {
  const page = await newDevice({ baseURL: gateway.url, serviceWorkers: "allow" });
  await install(page);
  gateway.stop();
  await page.goto("/coach/puzzles?theme=same");
  const { puzzle, right } = await guestsPuzzle(page);
  await answerPuzzle(page, { ...puzzle, answer: right.move });
  await expect(rating(page)).toContainText("+");
});
