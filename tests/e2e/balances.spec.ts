import postgres from "postgres";
import { hasPostgres } from "../../scripts/harness/postgres.ts";
import { crowdSql } from "../../scripts/harness/reconciliation.ts";
import { must } from "../support/game.ts";
import { expectAccessible } from "./accessibility.ts";
import { openConsole } from "./console.ts";
import { button, expect, test } from "./fixtures.ts";

test.skip(!hasPostgres, "Planting a mismatch takes a second connection to the database");

test("staff check every balance, go on after a lost page, and are led to a mismatch", async ({ server, page }) => {
  const player = await server.client.signUp("short@example.com");
  await player.player();
  const database = postgres(must(server.databaseUrl), { max: 1 });
  await database.unsafe(crowdSql("crowd", 1200, 1));
  await openConsole(page, await server.client.owner(), "/admin/balances");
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
