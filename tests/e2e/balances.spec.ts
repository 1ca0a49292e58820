import postgres from "postgres";
import { createDatabase, hasPostgres } from "../../scripts/harness/postgres.ts";
import { crowdSql } from "../../scripts/harness/reconciliation.ts";
import { startServer } from "../../scripts/harness/server.ts";
import { openConsole } from "./console.ts";
import { test as base, button, expect, expectAccessible } from "./fixtures.ts";

const test = base.extend<{ databaseUrl: string }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  databaseUrl: async ({}, use) => use(await createDatabase()),
  server: async ({ databaseUrl }, use) => {
    const server = await startServer({ DATABASE_URL: databaseUrl });
    await use(server);
    await server.stop();
  },
});
test.skip(!hasPostgres, "Planting a mismatch takes a second connection to the database");

test("staff check every balance, go on after a lost page, and are led to a mismatch", async ({
  server,
  databaseUrl,
  page,
}) => {
  const player = await server.client.signUp("short@example.com");
  await player.player();
  const database = postgres(databaseUrl, { max: 1 });
  await database.unsafe(crowdSql("crowd", 1200, 1));
  await openConsole(page, (await server.client.owner()).email, "/admin/balances");
  await button(page, "Check every balance").click();
  await expect(page.getByText("Every balance agrees.")).toBeVisible();

  await database`update profiles set balance = 950 where id = ${player.id}`;
  await database`delete from item_ledger where player_id = ${player.id} and item_id = '1'`;
  await database.end();
  await page.route(/reconciliation\?before/, (route) => route.abort(), { times: 1 });
  await button(page, "Check every balance").click();
  await expect(button(page, "Go on checking")).toBeVisible();
  await expect(page.getByText("Every balance agrees.")).toBeHidden();
  await button(page, "Go on checking").click();
  await expect(page.getByRole("row", { name: player.email })).toContainText([
    "950 SNS≠ 1,000 SNS≠ 1,000 SNS",
    /#1 .*0≠ 1/,
  ]);
  await expect(page.getByText(/Checked 1,20[12] players and/)).toBeVisible();
  await expectAccessible(page);
  await page.getByRole("link", { name: player.email }).first().click();
  await expect(page.getByRole("region", { name: "Balance" })).toBeVisible();
});
