import type { Page, Request } from "@playwright/test";
import { CLOCK_HEADER } from "../../lib/contract/headers.ts";
import { createMigratedDatabase, hasPostgres } from "../../scripts/harness/postgres.ts";
import { freePort, startEdgeFunction, startQuietServer } from "../../scripts/harness/server.ts";
import { cardCount } from "../support/game.ts";
import { button, expect, fillCredentials, goToAccount, openAs, signIn, test } from "./fixtures.ts";
import { navigate, packPanel, pull } from "./playing.ts";

async function expireSession(page: Page) {
  const [cookie] = await page.context().cookies();
  const session = JSON.parse(Buffer.from(cookie.value.replace("base64-", ""), "base64url").toString());
  const expired = JSON.stringify({ ...session, access_token: "expired", expires_at: 1 });
  await page.context().addCookies([{ ...cookie, value: `base64-${Buffer.from(expired).toString("base64url")}` }]);
}

test("signing out returns to the guest's own game, and a printed link resets the password", async ({
  page,
  server,
}) => {
  const { email } = await server.client.signUp();
  await signIn(page, email);
  await navigate(page, "Shop");
  await pull(page, "Bronze Pack", 1);
  await expect(page.getByTestId("balance")).toHaveText("990 SNS");
  await goToAccount(page);
  await button(page, "Sign out").click();
  await expect(page.getByTestId("balance")).toHaveText("1,000 SNS");

  await fillCredentials(page, email, "not my password");
  await expect(page.getByText("The email or password is wrong.")).toBeVisible();
  await button(page, "Forgot password").click();
  await page.getByLabel("Email").fill(email);
  await button(page, "Send reset link").click();
  await page.goto((await server.waitFor(new RegExp(`Mail for ${email}.*?(http\\S+)`, "s")))[1]);
  await page.getByRole("textbox", { name: "New password" }).fill("가".repeat(24));
  await button(page, "Save password").click();
  await expect(page.getByText(/too long to be checked in full/)).toBeVisible();
  await page.getByRole("textbox", { name: "New password" }).fill("a brand new one");
  await button(page, "Save password").click();
  await expect(page.getByText("Your password is changed.")).toBeVisible();
  await button(page, "Sign out").click();
  await expect(page.getByTestId("balance")).toHaveText("1,000 SNS");
  await signIn(page, email, "a brand new one");
  await expect(page.getByTestId("balance")).toHaveText("990 SNS");

  await test.step("days later, the account outlasts a busy Auth and goes on", async () => {
    await expireSession(page);
    await page.route(/grant_type=refresh_token/, (route) => route.fulfill({ status: 429, json: {} }));
    await page.reload();
    await expect(page.getByText("The server could not answer. Try again in a moment.")).toBeVisible();
    await page.unrouteAll();
    await page.goto("/shop");
    await pull(page, "Bronze Pack", 1);
    await expect(page.getByTestId("balance")).toHaveText("980 SNS");
  });

  await test.step("a fault is named and logged, and a script that does not arrive is a lost network", async () => {
    await page.route("**/api/v1/player", async (route) => route.fulfill({ response: await route.fetch(), json: {} }));
    const logged = page.waitForEvent("console", (message) => message.text().includes("TypeError"));
    await page.reload();
    await expect(page.getByText("The game ran into an error of its own.")).toBeVisible();
    await logged;
    await page.unrouteAll({ behavior: "ignoreErrors" });
    await button(page, "Play as a guest meanwhile").click();
    await expect(page.getByTestId("balance")).toHaveText("1,000 SNS");
    await page.route("**/_next/static/chunks/**", (route) => route.abort());
    await button(packPanel(page, "Bronze Pack"), /^Pull ×1 /i).click();
    await expect(packPanel(page, "Bronze Pack").getByRole("alert")).toContainText("cannot be reached");
  });
});

const isPull = (request: Request) => request.postData()?.includes("shop.pull");

test("a pull whose answers are lost is charged once and shown, here, elsewhere or after a reload", async ({
  page,
  server,
}) => {
  const user = await server.client.signUp();
  await openAs(page, user);
  const keys: string[] = [];
  page.on("request", (request) => isPull(request) && keys.push(request.headers()["idempotency-key"]));
  const pullOne = button(packPanel(page, "Hero Pack"), /^Pull ×1 /i);
  let losing = true;
  await page.route("**/commands", (route) =>
    losing && isPull(route.request()) ? route.fetch().then(() => route.abort()) : route.continue(),
  );
  async function losePull() {
    losing = true;
    await navigate(page, "Shop");
    await pullOne.click();
    await expect(packPanel(page, "Hero Pack").getByRole("alert")).toContainText("The connection dropped");
    await expect(pullOne).toBeDisabled();
  }
  async function expectRevealed(balance: string) {
    await button(page, "Skip").click();
    await expect(page.getByRole("dialog").getByRole("listitem")).toHaveCount(1);
    await button(page, "Done").click();
    await expect(page.getByTestId("balance")).toHaveText(balance);
    await expect(page.getByRole("main").getByRole("alert")).toHaveCount(0);
  }

  await losePull();
  losing = false;
  await expectRevealed("900 SNS");

  await losePull();
  await navigate(page, "Deck");
  await navigate(page, "Shop");
  await pullOne.click();
  await expect(page.getByText("This was not sent")).toBeVisible();
  losing = false;
  await button(page, "See what you got").click();
  await expectRevealed("800 SNS");

  await losePull();
  await page.goto("/api/v1/health");
  losing = false;
  await page.goto("/");
  await expect(page.getByRole("dialog")).toContainText("Pack pull: −100 SNS");
  await button(page, "See what you got").click();
  await expectRevealed("700 SNS");
  expect([new Set(keys).size, cardCount(await user.player())]).toEqual([3, 8]);
});

if (hasPostgres) {
  const onEdge = test.extend({
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    server: async ({}, use) => {
      const [DATABASE_URL, port] = [await createMigratedDatabase(), await freePort()];
      const server = await startQuietServer({
        DATABASE_URL,
        GAME_API: "edge",
        GAME_EDGE_URL: `http://127.0.0.1:${port}/game`,
      });
      const edge = await startEdgeFunction(DATABASE_URL, server.url, port);
      await use(server);
      await Promise.all([edge.stop(), server.stop()]);
    },
  });

  onEdge("with GAME_API=edge, the browser's commands go to the edge function", async ({ page, server }) => {
    await signIn(page, (await server.client.signUp()).email);
    await expireSession(page);
    await navigate(page, "Shop");
    const sent = page.waitForRequest(/commands$/);
    await pull(page, "Hero Pack", 10);
    expect(new URL((await sent).url()).pathname).toBe("/game/commands");
    await expect(page.getByTestId("balance")).toHaveText("100 SNS");

    // What the function has no time to think about goes to the site.
    const headers = { [CLOCK_HEADER]: String(Date.now()), "Access-Control-Expose-Headers": CLOCK_HEADER };
    await page.route("**/game/commands", (route) =>
      route.fulfill({ status: 429, headers, json: { code: "solver_busy" } }),
    );
    await navigate(page, "Lobby");
    await button(page, /Battle start/i).click();
    await expect(page.getByTestId("score")).toBeVisible();
  });
}
