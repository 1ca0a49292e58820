import type { Page } from "@playwright/test";
import { range } from "../../lib/game/kernel/lists.ts";
import { rpgSlice } from "../../lib/game/modes/rpg/state.ts";
import { nextMove } from "../support/adventurer.ts";
import { beside, traveller } from "../support/journeys.ts";
import { expectAccessible } from "./accessibility.ts";
import { button, expect, guestTest, openAs, PHONE, test } from "./fixtures.ts";
import { placeCard } from "./playing.ts";
import { balance, confirm, openWith } from "./saving.ts";

const speech = (page: Page) => page.getByTestId("speech");
const expectAt = (page: Page, column: number, row: number) =>
  expect(page.getByRole("img", { name: `Kadan, column ${column}, row ${row}` })).toBeVisible();

guestTest(
  "a guest talks, loots and runs to a monster; beats the last boss, sees the ending and is reborn",
  async ({ newDevice }) => {
    const page = await newDevice({ viewport: PHONE, hasTouch: true });
    await page.goto("/rpg");
    await button(page, "Up").tap();
    await expect(speech(page)).toContainText("[Elwin]Shout, Kadan.");
    await button(page, "Right").tap();
    await expectAt(page, 2, 5);
    await button(page, "Chest").first().tap();
    await expect(speech(page)).toContainText("100 SNS");
    await expect(balance(page)).toHaveText("1,100 SNS");
    await page.keyboard.press("ArrowDown");
    await expect(speech(page)).toContainText("Empty until the next cycle.");
    await button(page, "Walk to a tile").tap({ position: { x: 135, y: 60 } });
    await expectAt(page, 4, 2);
    await page.keyboard.press("a");
    await expect(speech(page)).toContainText("Would you pick me three?");
    await expectAccessible(page);
    await button(page, "AUTO RUNNER").tap();
    await expect(speech(page)).toContainText("A Song with No Notes: 1 of 3");
    await expect(page.getByRole("dialog")).toContainText("Monster: Fenrir");
    await expectAccessible(page);
    await button(page, "Fight").tap();
    await button(page, "Forfeit").tap();
    await confirm(page, "Forfeit");
    await expect(page.getByTestId("result")).toContainText("It still bars the way.");

    const game = traveller(beside(9, "boss"));
    await game.send({ type: "rpg.fight", chapter: 9, monster: "boss" });
    while (game.battle().moves.length < 7) await game.send(nextMove(game.battle()));
    await openWith(page, "/battle", game.state, { hero_battle_speed: "3" });
    await placeCard(page);
    await expect(page.getByTestId("result")).toContainText(/The way is open.*Call him Mal/);
    await page.getByRole("link", { name: "Back to the map" }).tap();
    await button(page, "The Great Bell").tap();
    for (const _ of range(4)) await button(page, "Continue").tap();
    await expect(page.getByRole("dialog")).toContainText("Might 20 · Speed 21 · Guard 20 · Wit 21");
    await confirm(page, "Reincarnate");
    await expect(page.getByText("Cycle 2", { exact: true })).toBeVisible();
    await expect(button(page, "Chest")).toHaveCount(2);
  },
);

test("an account walks on without the server, and its steps count once when it is back", async ({ page, server }) => {
  const user = await server.client.signUp();
  await openAs(page, user, "/rpg");
  await expectAt(page, 1, 5);

  // The first batch arrives, but neither its answer nor anything after it does.
  await page.route("**/api/v1/player", (route) => route.abort());
  await page.route("**/api/v1/commands", (route) => route.abort());
  await page.route("**/api/v1/commands", (route) => route.fetch().then(() => route.abort()), { times: 1 });
  for (const key of "dss") await page.keyboard.press(key);
  await expect(speech(page)).toContainText("100 SNS");
  await expect.poll(async () => (await user.player()).balance).toBe(1100);
  for (const key of "wdd") await page.keyboard.press(key);
  await expectAt(page, 4, 5);
  await page.reload();
  await expectAt(page, 4, 5);
  await page.keyboard.press("d");
  await expect(button(page, "Saving your steps…")).toBeDisabled();

  await page.unrouteAll();
  await expect(button(page, "Fight")).toBeEnabled({ timeout: 15_000 });
  await expect(balance(page)).toHaveText("1,100 SNS");
  expect(rpgSlice.read(await user.player())).toMatchObject({ stepCount: 6, tile: 43 });
});
