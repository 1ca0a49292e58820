import type { Page } from "@playwright/test";
import { range } from "../../lib/game/kernel/lists.ts";
import { publishConfig } from "../../scripts/harness/client.ts";
import { createDatabase, hasPostgres } from "../../scripts/harness/postgres.ts";
import { startClockedServer } from "../../scripts/harness/server.ts";
import { liveOf, playMoves, turnOf } from "../support/live.ts";
import { expectAccessible } from "./accessibility.ts";
import { misfitsOnPhones } from "./fitting.ts";
import { test as base, button, DESKTOP, expect, fillCredentials } from "./fixtures.ts";
import { placeCard, takenCells } from "./playing.ts";

type Instance = Awaited<ReturnType<typeof startClockedServer>>;

const test = base.extend<{ instances: Instance[] }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  instances: async ({}, use) => {
    const DATABASE_URL = await createDatabase();
    const instances = await Promise.all([startClockedServer({ DATABASE_URL }), startClockedServer({ DATABASE_URL })]);
    await use(instances);
    await Promise.all(instances.map((instance) => instance.stop()));
  },
  server: ({ instances }, use) => use(instances[0]),
});

const result = (page: Page) => page.getByTestId("result");

/** The network comes back after more tries than any other request gets. */
async function placeCardOffline(page: Page) {
  await page.context().setOffline(true);
  await placeCard(page);
  await expect(page.getByText("Sending your move again")).toBeInViewport();
  for (const _ of range(4)) await page.waitForEvent("requestfailed", (request) => request.url().endsWith("moves"));
  await page.context().setOffline(false);
}

if (hasPostgres)
  test("two browsers battle live through two servers on one Postgres", async ({ instances, newDevice }) => {
    const owner = await instances[0].client.owner();
    // So that a slow machine never runs out of time.
    await publishConfig(owner, (config) => (config.liveBattles.liveTurnSeconds = 600));
    const [ann, bob] = await Promise.all(
      instances.map(async ({ client, url }, index) => {
        const user = await client.signUp();
        await user.command({ type: "profile.set", nickname: ["Ann", "Bob"][index] });
        const page = await newDevice({ baseURL: url });
        await page.addInitScript(() => localStorage.setItem("hero_battle_speed", "3"));
        return { ...user, page };
      }),
    );
    const both = (step: (page: Page) => Promise<unknown>) => Promise.all([step(ann.page), step(bob.page)]);
    let lead = 0;
    function pass(milliseconds: number) {
      lead += milliseconds;
      return Promise.all(instances.map(({ setClock }) => setClock(Date.now() + lead)));
    }
    async function turn() {
      const { mover, ...rest } = await turnOf(ann, bob);
      return { ...rest, mover: mover === ann ? ann : bob, waiter: mover === ann ? bob : ann };
    }

    await test.step("a visitor signs in and comes back to the invitation", async () => {
      // A first visit is still installing the game, and signing in must not wait for that.
      const installing = ann.page.waitForEvent("console", (line) => line.text().startsWith("Service Worker"));
      await ann.page.goto("/live");
      await expect(ann.page.getByText("inviting a friend needs an account")).toBeVisible();
      await expect(button(ann.page, "Play a ranked battle against the AI")).toBeVisible();
      await expectAccessible(ann.page);
      await ann.page.getByRole("link", { name: "Sign in or sign up" }).click();
      await installing;
      await fillCredentials(ann.page, ann.email);
      await button(ann.page, "Own decks").click();
      await button(ann.page, "Invite a friend by link").click();
      const { pathname, search } = new URL(await ann.page.getByLabel("Invitation link").inputValue());
      await bob.page.goto(pathname + search);
      await expect(bob.page.getByRole("link", { name: "Sign in to accept" })).toBeVisible();
      await bob.page.getByRole("banner").getByRole("link", { name: "Sign in" }).click();
      await fillCredentials(bob.page, bob.email);
      await expect(button(bob.page, "Accept")).toBeVisible();
      await expect(bob.page.getByText("Ann challenges you.")).toBeVisible();
      await both(expectAccessible);
    });

    await test.step("a sender who has gone to edit the deck is told that the friend has come", async () => {
      const askedForNews = ann.page.waitForResponse(/live\/news$/);
      await ann.page.getByRole("link", { name: "Edit deck" }).click();
      // Until then the server may still hold her poll, which would keep her place at the later time.
      await askedForNews;
      await pass(10_000);
      await button(bob.page, "Accept").click();
      await ann.page.getByRole("link", { name: "Your friend has come" }).click();
      await expect(ann.page.getByTestId("score")).toContainText("Bob");
    });

    const { id, mover: opener, waiter: second, moves } = await turn();
    await test.step("a move out of turn is refused, and of simultaneous moves one counts", async () => {
      const send = (page: Page, data: object) => page.request.post(`/api/v1/live/matches/${id}/moves`, { data });
      await expect(second.page.getByTestId("clock")).toContainText("Rival's turn");
      await second.page.getByRole("group", { name: "Your hand" }).getByRole("button").first().click();
      await expect(second.page.getByRole("button", { name: /: empty/, disabled: true })).toHaveCount(9);
      expect(await (await send(second.page, moves[0])).json()).toMatchObject({ code: "live_not_your_turn" });

      const elsewhere = await instances[opener === ann ? 1 : 0].client.signIn(opener.email);
      const statuses = await Promise.all([
        send(opener.page, moves[0]).then((answer) => answer.status()),
        send(second.page, moves[1]).then((answer) => answer.status()),
        liveOf(elsewhere)
          .move(id, moves[2])
          .then(({ status }) => status),
      ]);
      expect(statuses.sort()).toEqual([200, 409, 409]);
      await both((page) => expect(takenCells(page)).toHaveCount(1));
      await expectAccessible(second.page);
    });

    await test.step("the battle goes on over a reload and a move made offline, to a result that pays nothing", async () => {
      for (let ply = 1; ply < 9; ply++) {
        const { page } = (await turn()).mover;
        if (ply === 4) await page.reload();
        await expect(takenCells(page)).toHaveCount(ply);
        const answered = page.waitForResponse(/moves$/);
        await (ply === 2 ? placeCardOffline(page) : placeCard(page));
        await answered;
      }
      const verdicts = await both((page) => result(page).getByRole("heading").textContent());
      expect(["Defeat,Victory", "Draw,Draw"]).toContain(verdicts.sort().join());
    });

    await test.step("a rematch takes both, and the other player starts it", async () => {
      await button(ann.page, "Offer a friendly rematch").click();
      await button(bob.page, "Accept your rival's friendly rematch").click();
      await expect(second.page.getByTestId("clock")).toContainText("Your turn");
    });

    await test.step("the last battle's review is closed during the rematch, which any page leads back to", async () => {
      await bob.page.goto("/review");
      await expect(bob.page.getByText("closed until your live battle is over")).toBeVisible();
      await bob.page.getByRole("link", { name: "Your live battle is running" }).click();
      await ann.page.goto("/shop");
      await button(bob.page, "Forfeit").click();
      await button(bob.page.getByRole("dialog"), "Forfeit").click();
      await ann.page.getByRole("link", { name: "A live battle ended while you were away" }).click();
      await expect(result(ann.page)).toContainText("Battle abortedYour rival left before you had both moved.");
      expect(await misfitsOnPhones(ann.page)).toEqual([]);
      await both((page) => button(page, "Leave").click());
    });

    await test.step("leaving the page gives up a place in the queue, by a link, a new address or the AI", async () => {
      for (const leave of [
        () => ann.page.getByRole("link", { name: "Edit deck" }).click(),
        () => ann.page.goto("/shop"),
        () => button(ann.page, "Play a ranked battle against the AI").click(),
      ]) {
        await button(ann.page, "Find a rival").click();
        await expect(ann.page.getByText("Nobody else is in the queue")).toBeVisible();
        await leave();
        // A poll keeps a place, so only leaving can end this.
        await expect.poll(async () => (await liveOf(ann).poll()).offer).toBeNull();
        await ann.page.waitForURL(({ pathname }) => pathname !== "/live");
        await ann.page.goBack();
      }
    });

    await test.step("in a battle from the queue, a timeout is a rated forfeit", async () => {
      await publishConfig(owner, (config) => (config.liveBattles.liveTurnSeconds = 30));
      await button(ann.page, "Find a rival").click();
      await expect(ann.page.getByText("Nobody else is in the queue")).toBeVisible();
      await button(bob.page, "Find a rival").click();
      await both((page) => expect(page.getByTestId("clock")).toBeVisible());
      await playMoves(ann, bob, 2);
      const { mover, waiter } = await turn();
      // One leap would be an outage.
      while (!(await liveOf(waiter).match()).result) await pass(2_000);
      await expect(result(waiter.page)).toContainText(/Victory \+30 SNSYour rival's time ran out\.Rating 1,\d+ \(\+/);
      await expect(result(mover.page)).toContainText(/Your time ran out\.Rating 9\d+ \(−/);
      await expect(waiter.page.getByTestId("balance")).toHaveText("1,030 SNS");
      expect(await mover.player()).toMatchObject({ balance: 1000, record: { wins: 0, draws: 0, losses: 1 } });
      await expectAccessible(waiter.page);
      expect(await misfitsOnPhones(waiter.page)).toEqual([]);
      await waiter.page.setViewportSize(DESKTOP);
      await expect(button(waiter.page, "Leave")).toBeInViewport({ ratio: 1 });
    });

    await test.step("the two that counted are in the history, and can be reviewed", async () => {
      await bob.page.goto("/history");
      const rows = bob.page.getByRole("link", { name: /Ann/ });
      await expect(rows).toHaveCount(2);
      // A coin decided whose time ran out.
      const rating = (await bob.player()).record.wins > 0 ? "1,056 (+56)" : "944 (−56)";
      await expect(rows).toContainText([`Live · Rating ${rating} vs`, "Live, unrated vs"]);
      await rows.last().click();
      await expect(bob.page.getByRole("button", { name: "Try again from here" })).toBeVisible();
    });
  });
