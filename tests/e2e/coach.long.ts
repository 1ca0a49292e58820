import type { Page } from "@playwright/test";
import { BotPlayer } from "../../lib/bots/bot-player.ts";
import { positionAfter } from "../../lib/game/engine/position.ts";
import { at } from "../../lib/game/kernel/lists.ts";
import { DAY_MS } from "../../lib/game/kernel/time.ts";
import { taskOf } from "../../lib/game/modes/coach/drills.ts";
import { coachSlice } from "../../lib/game/modes/coach/state.ts";
import { answersTo, sampleDrill } from "../support/drills.ts";
import { configWith, must, NOW } from "../support/game.ts";
import { meetByInvitation, playMoves } from "../support/live.ts";
import { expectAccessible } from "./accessibility.ts";
import { PHONE_VIEWS } from "./fitting.ts";
import { button, expect, openAs, test } from "./fixtures.ts";
import { playMove } from "./playing.ts";
import { openWith, storedState } from "./saving.ts";
import { begun, result } from "./walking.ts";

const link = (page: Page, name: string) => page.getByRole("link", { name, exact: true });
const par = (page: Page) => page.getByTestId("par");

test("a guest's slip is told on the result and in the review, and comes back as a drill until it is solved", async ({
  newDevice,
}) => {
  const page = await newDevice({ viewport: PHONE_VIEWS[0], reducedMotion: "reduce", serviceWorkers: "block" });
  await page.clock.setFixedTime(NOW);
  const table = new BotPlayer(configWith(), "coach");
  await table.send({ type: "practice.start", level: 5, first: 0 });
  await openWith(page, "/battle", table.state, { hero_battle_speed: "3" });
  // The solver's answer is held back, to see that its arrival moves nothing.
  await page.evaluate(() => {
    const post = Worker.prototype.postMessage;
    const held = new Promise((release) => addEventListener("release", release));
    Worker.prototype.postMessage = function (message, ...rest: never[]) {
      const send = () => post.call(this, message, ...(rest as []));
      if (document.querySelector("[data-testid=par]")) held.then(send);
      else send();
    };
  });
  for (let battle = must(table.state.battle); !battle.result; battle = must((await storedState(page)).battle)) {
    const { wrong, best } = answersTo(battle);
    await playMove(page, positionAfter(battle), must(wrong.at(-1) ?? best[0]));
    await expect.poll(async () => (await storedState(page)).battle?.moves.length).toBeGreaterThan(battle.moves.length);
  }
  await expect(par(page)).toHaveText("Working out par…");
  const again = result(page).getByRole("button").first();
  const place = await again.boundingBox();
  await page.evaluate(() => dispatchEvent(new Event("release")));
  await expect(par(page)).toContainText(/^Par.* \d–\d.* You slipped at move \d\. \w/);
  expect(await again.boundingBox()).toEqual(place);
  await expectAccessible(page);

  const [, number, why = ""] = must(/move (\d)\. (.*)>$/.exec(must(await par(page).textContent())));
  await par(page).getByRole("link").click();
  await expect(page.getByTestId("caption")).toContainText(`Move ${number} · You`);
  await expect(page.getByTestId("caption")).toContainText(why);

  await page.goto("/coach");
  await expect(page.getByTestId("due")).toHaveText("1 drill is due");
  await expectAccessible(page);
  const { setup, position } = must(taskOf(at(coachSlice.read(await storedState(page)).drills, 0).code));
  expect(setup.moves).toHaveLength(Number(number) - 1);
  const { best, wrong } = answersTo(setup);
  await link(page, "Start the drills").click();
  await playMove(page, position, must(wrong.at(-1)));
  await expect(result(page)).toContainText("Not the bestThis drill comes back tomorrow.");
  await expect(page.getByTestId("why")).toContainText(why);
  await button(page, "Best move").click();
  await expect(page.getByTestId("why")).toContainText("The best move instead");
  await expectAccessible(page);
  await link(page, "Back to the coach").click();
  await expect(page.getByTestId("due")).toHaveText("Nothing is due. The next drill comes tomorrow.");

  for (const [day, news] of [
    [1, "tomorrow"],
    [2, "in 3 days"],
    [5, "in 7 days"],
    [12, "solved for good"],
  ] as const) {
    await page.clock.setFixedTime(NOW + day * DAY_MS);
    await page.goto("/coach/drills");
    await playMove(page, position, at(best, day % best.length));
    await expect(result(page)).toContainText(news);
  }
  await link(page, "Back to the coach").click();
  await expect(page.getByTestId("due")).toContainText("No drills.");
  expect((await storedState(page)).balance).toBe(table.state.balance);
});

test("AUTO's battle has a par, and leaves no drill", async ({ page }) => {
  await openWith(page, "/battle", (await begun({ type: "battle.start" })).state, { hero_battle_speed: "3" });
  await page.getByRole("button", { name: /auto/i }).click();
  await expect(par(page)).toContainText(/^Par/, { timeout: 30_000 });
  expect((await storedState(page)).battle?.autoMoves?.length).toBeGreaterThan(3);
  await page.goto("/coach");
  await expect(page.getByTestId("due")).toContainText("No drills.");
});

test("an account has no coach during a live battle, par after it, and its drills on any device", async ({
  server,
  page,
  newDevice,
}) => {
  const [player, rival] = await Promise.all([server.client.signUp(), server.client.signUp()]);
  const { code, setup, best } = sampleDrill("account");
  await player.command({ type: "coach.collect", codes: [code] });
  await meetByInvitation(player, rival);
  await playMoves(player, rival, 2);
  const other = await newDevice();
  await openAs(other, player, "/coach");
  await expect(other.getByText("closed until your live battle is over")).toBeVisible();
  await expect(link(other, "Start the drills")).toBeHidden();

  await openAs(page, player, "/live");
  await page.getByTestId("clock").waitFor();
  await playMoves(player, rival, 7);
  await expect(par(page)).toContainText(/^Par.* \d–\d/, { timeout: 30_000 });

  await other.goto("/coach/drills");
  await playMove(other, positionAfter(setup), at(best, 0));
  await expect(result(other)).toContainText("A best move");
  await page.goto("/coach");
  await expect(page.getByRole("list", { name: "Drills" })).toContainText("1 of 4 right in a rowTomorrow");
});
