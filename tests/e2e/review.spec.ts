import type { Page } from "@playwright/test";
import { HISTORY_KEY } from "../../lib/client/history/guest-history.ts";
import { CLASSIC } from "../../lib/game/engine/ruleset.ts";
import { range } from "../../lib/game/kernel/lists.ts";
import { createRandom } from "../../lib/game/kernel/random.ts";
import { newPlayer } from "../../lib/game/play/new-player.ts";
import { valuePosition } from "../../lib/game/systems/review/analysis.ts";
import { judgeMoves, turningPoint } from "../../lib/game/systems/review/judgement.ts";
import { positionsOf } from "../../lib/game/systems/review/replay.ts";
import { gradeNames } from "../../lib/i18n/review/verdicts.ts";
import { configWith, must, NOW } from "../support/game.ts";
import { randomBattle } from "../support/reviewing.ts";
import { expectAccessible } from "./accessibility.ts";
import { misfitsOnPhones } from "./fitting.ts";
import { button, expect, PHONE, guestTest as test } from "./fixtures.ts";
import { takenCells } from "./playing.ts";
import { alert, balance, confirm, openWith } from "./saving.ts";

const { state } = newPlayer({ config: configWith(), now: NOW, random: createRandom("review") });
const lost = randomBattle("lost 204");
const older = { at: NOW, mode: "ranked", rival: { kind: "deck", nickname: "<b>Mira" }, paid: 5, outcome: lost.outcome };
const history = range(11).map((age) => ({ ...older, id: 11 - age, replay: { rules: 1, ...lost.replay } }));

const link = (page: Page, name: string) => page.getByRole("link", { name, exact: true });
const moves = (page: Page) => page.getByRole("list", { name: "Moves" }).getByRole("button");

async function followHint(page: Page) {
  await button(page, "Hint").click();
  await expect(page.getByText(/With best play you (win|draw)/)).toBeVisible();
  for (const group of ["Your hand", "Board"])
    await page
      .getByRole("group", { name: group })
      .locator("button", { has: page.getByTestId("pointer") })
      .click();
}

test("a lost battle is reviewed, shared, and saved by trying again with hints", async ({ newDevice }) => {
  const positions = positionsOf(lost.replay);
  const scores = positions.map((position) => must(valuePosition(position)).score);
  const judgements = judgeMoves(positions, scores).map(must);
  expect(turningPoint(judgements, must(scores.at(-1)))).toEqual({ kind: "losingMove", side: 0, move: 7 });

  const page = await newDevice({ viewport: PHONE });
  await openWith(page, "/history", state, { [HISTORY_KEY]: JSON.stringify(history), hero_battle_speed: "3" });
  const rows = page.getByRole("list", { name: "Battle history" }).getByRole("link");
  await expect(rows).toHaveCount(10);
  await button(page, "Show more").click();
  await expect(rows).toHaveCount(11);
  await expect(rows.first()).toContainText(/Defeat \d–\d \+5 SNS Ranked vs <b>Mira · Player's deck, played by the AI/);
  await expectAccessible(page);

  await rows.first().click();
  await expect(moves(page)).toContainText(judgements.map(({ grade }) => gradeNames[grade].en));
  await expect(page.getByRole("img", { name: scores.join(", ") })).toBeVisible();
  await expect(page.getByTestId("turning-point")).toHaveText("Move 7 lost you the game.");
  await page.keyboard.press("End");
  await page.keyboard.press("ArrowLeft");
  await expect(takenCells(page)).toHaveCount(8);
  await moves(page).nth(1).click();
  await button(page, "Next move").click();
  await expect(takenCells(page)).toHaveCount(3);
  await button(page, "See move 7").click();
  await expect(page.getByTestId("caption")).toContainText(/Changed the result.*you lose/);
  await button(page, "Best move").click();
  await expect(page.getByTestId("caption")).toContainText(/The best move instead.*you (win|draw)/);
  await expectAccessible(page);

  await button(page, "Share").click();
  const address = await page.getByLabel("Link to this review").inputValue();
  await page.keyboard.press("Escape");
  const reader = await newDevice();
  await reader.goto(`${address}).`);
  await expect(reader.getByTestId("turning-point")).toHaveText("Move 7 lost Blue the game.");
  await expect(reader.getByRole("heading", { name: "Review: Red won" })).toBeVisible();
  expect(await reader.getByRole("main").ariaSnapshot()).not.toMatch(/\b(you|your|rival)\b/i);
  await reader.goto(address.slice(0, -9));
  await expect(alert(reader)).toContainText("cut short or changed");

  await button(page, "Try again from here").click();
  await page.waitForURL("/battle");
  await expect(takenCells(page)).toHaveCount(6);
  await followHint(page);
  await followHint(page);
  await expect(page.getByTestId("result")).toContainText(/Victory|Draw/);
  await expect(balance(page)).toHaveText("1,000 SNS");

  await button(page, "Again from move 7").click();
  await expect(takenCells(page)).toHaveCount(6);
  await button(page, "Leave").click();

  await link(page, "Another level").click();
  await button(page, /^Casual/).click();
  await button(page, "AI").click();
  await expectAccessible(page);
  await button(page, "Start practice").click();
  await expect(page.getByTestId("score")).toContainText("Casual");
  await button(page, "Hint").click();
  await expect(page.getByTestId("pointer")).toHaveCount(2);
  await button(page, "Leave").click();
  await expect(page.getByTestId("result")).toContainText("Unfinished");
  await expect(page.getByTestId("pointer")).toHaveCount(0);
  await expect(button(page, "Again, and you start")).toBeVisible();
  await link(page, "Review").click();
  await expect(page.getByTestId("turning-point")).toContainText("It ended before the board was full.");

  // A rematch has the cards of the battle before it, whose review would solve it.
  await page.goto("/");
  await button(page, /Start/i).first().click();
  await button(page, "Forfeit").click();
  await expect(button(page, "Hint")).toHaveCount(0);
  await confirm(page, "Forfeit");
  await button(page, "Rematch").click();
  await expect(button(page, "Forfeit")).toBeVisible();
  await page.goto("/review");
  await expect(page.getByText("This review opens once it is over.")).toBeVisible();

  await page.goto("/battle");
  await button(page, "Forfeit").click();
  await confirm(page, "Forfeit");
  await page.getByTestId("result").getByRole("link", { name: "History" }).click();
  await expect(rows.nth(0)).toContainText("Rematch, unrated");
  await expect(rows.nth(1)).toContainText("Ranked · Rating 939 (−61)");
  await rows.nth(1).click();
  await expect(page.getByRole("heading", { name: "Review: Forfeited" })).toBeVisible();
});

test("a format's rules are taught and explained, its tie-break decides, and the rules page plays them", async ({
  newDevice,
}) => {
  const card = { cardId: 32, rarity: "bronze", element: "earth", stats: [5, 5, 5, 5], printed: [5, 5, 5, 5] };
  const battle = {
    id: 1,
    rules: 1,
    mode: "ranked",
    hands: [Array(5).fill(card), Array(5).fill(card)],
    first: 0,
    moves: [1, 0, 3, 2, 4, 6, 7, 5].map((cell, ply) => ({ hand: ply >> 1, cell })),
    ruleset: { ...CLASSIC, formatId: "standard", tiles: [{ cell: 8, element: "fire" }], tieBreak: "edges" },
    opponent: { stance: "balanced", mistakePercent: 0 },
    rival: { kind: "computer", level: 1 },
    pay: { win: 0, draw: 0, loss: 0 },
    result: null,
  };
  const page = await newDevice({ viewport: PHONE });
  // A first battle's tips wait for the rules.
  await openWith(page, "/battle", { ...state, routine: { ...state.routine, taught: false }, battle } as typeof state);
  await expect(page.getByTestId("lesson")).toContainText("Tiles:");
  await button(page, "Got it").click();
  await page.reload();
  await expect(page.getByTestId("lesson")).toContainText("Tie-break:");
  await expect(page.getByTestId("tie-break")).toContainText(/3 edges.*1 edge, last card/);
  expect(await misfitsOnPhones(page)).toEqual([]);

  await page.getByRole("group", { name: "Your hand" }).getByRole("button").press("Enter");
  await button(page, /empty, there it has top 4/).press("Enter");
  await expect(page.getByTestId("result")).toContainText("5–5, won on the tie-break: edges 3–1.");
  await link(page, "Review").click();
  await expect(page.getByTestId("turning-point")).toContainText("won on the tie-break");
  await page.keyboard.press("End");
  await takenCells(page).last().click();
  await expect(page.getByTestId("caption")).toContainText("printed 5/5/5/5 · Tile −1");
  await expect(page.getByRole("main")).not.toContainText(/\d\.5/);

  await page.goto("/rules");
  await button(page, /^Same/).click();
  await button(page, /flips 2, Same/).click();
  await expect(page.getByTestId("example")).toContainText("Same: 5 = 5 and 3 = 3");
  await expectAccessible(page);
});
