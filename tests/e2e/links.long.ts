import type { Page } from "@playwright/test";
import { decode } from "fast-png";
import { type Move, pliesOf } from "../../lib/game/engine/position.ts";
import { scoreLine } from "../../lib/game/systems/challenge/challenge.ts";
import { challengePath, readChallenge } from "../../lib/game/systems/challenge/link.ts";
import { writeCode } from "../../lib/game/systems/review/link.ts";
import { dayOf } from "../../lib/game/systems/wallet/daily.ts";
import { publishConfig } from "../../scripts/harness/client.ts";
import { configWith, must } from "../support/game.ts";
import { meetByInvitation, playMoves as playLive } from "../support/live.ts";
import { randomBattle, randomChallenge } from "../support/reviewing.ts";
import { expectAccessible } from "./accessibility.ts";
import { PHONE_VIEWS } from "./fitting.ts";
import { button, expect, openAs } from "./fixtures.ts";
import { cacheEntries, install, test } from "./installing.ts";
import { placeCard, takenCells } from "./playing.ts";
import { alert, balance } from "./saving.ts";
import { board, result } from "./walking.ts";

const FAST = "localStorage.hero_battle_speed = '3'";
/** A link leaves out the rival's name. */
const squares = (page: Page) =>
  takenCells(page).evaluateAll((cells) => cells.map((cell) => cell.ariaLabel?.replace(/held by (?!You:)[^:]+/, "")));
const challengeIn = (link: string) => must(readChallenge(must(new URL(link).searchParams.get("c"))));

/** A played card leaves the row of buttons. */
async function playMoves(page: Page, moves: Move[], from = 0) {
  for (const [index, { hand, cell }] of [...moves.entries()].slice(from)) {
    const gone = moves.slice(0, index).filter((earlier) => earlier.hand < hand).length;
    const cards = page.getByRole("group", { name: "Your hand" }).getByRole("button");
    await expect(cards).toHaveCount(5 - index);
    await cards.nth(hand - gone).click();
    await board(page)
      .getByRole("button", { name: /: empty/, disabled: false })
      .first()
      .waitFor();
    await board(page).getByRole("button").nth(cell).click();
  }
}

test("an account's battle is played again by a guest who has never visited", async ({ server, newDevice }) => {
  const user = await server.client.signUp();
  await user.command({ type: "battle.start" });
  const sender = await newDevice({ viewport: PHONE_VIEWS[0], permissions: ["clipboard-read", "clipboard-write"] });
  await sender.addInitScript(FAST);
  await openAs(sender, user, "/battle");
  await button(sender, /^AUTO:/).click();
  await button(result(sender), "Challenge").click({ timeout: 60_000 });
  await expect(sender.getByRole("dialog")).toContainText("Copied");
  const link = await sender.evaluate(() => navigator.clipboard.readText());
  const finalBoard = await sender.keyboard.press("Escape").then(() => squares(sender));

  await publishConfig(await server.client.owner(), ({ ai }) => ai.levels.fill(must(ai.levels.at(-1))));
  await sender.goto("/history");
  await button(sender, "Challenge").click();
  await expect(sender.getByLabel("Link to this challenge")).toHaveValue(link);

  const friend = await newDevice({ viewport: PHONE_VIEWS[0] });
  await friend.addInitScript(`${FAST}; navigator.share = async (data) => { window.shared = data; }`);
  await friend.goto(`${link}).`);
  const before = await balance(friend).filter({ hasText: /\d/ }).textContent();
  const { replay } = challengeIn(link);
  const own = pliesOf(replay).flatMap(({ mover, move }) => (mover === 0 ? move : []));
  await playMoves(friend, own.slice(0, 2));
  await friend.reload();
  await playMoves(friend, own, 2);
  await expect(result(friend)).toContainText("You matched the score");
  expect(await squares(friend)).toEqual(finalBoard);
  const score = new RegExp(must(scoreLine(replay)));
  await expect(result(friend).getByRole("link", { name: /Review >/ })).toHaveText([score, score]);
  await expect(balance(friend)).toHaveText(must(before));
  await expectAccessible(friend);
  await button(friend, "Send my score").click();
  expect(await friend.evaluate("window.shared")).toEqual({ text: `Beat my score: ${score.source}`, url: link });
  await button(friend, "Try again").click();
  await expect(takenCells(friend)).toHaveCount(replay.first);

  await friend.goto(link.slice(0, -20));
  await expect(alert(friend)).toContainText("cut short or changed");

  const { battle } = (await user.command({ type: "battle.start", rematch: true })).body.player;
  await sender.goto(link);
  await expect(sender.getByText("You are playing a battle with these same cards")).toBeVisible();
  await sender.goto(challengePath(randomChallenge("another")));
  await placeCard(sender);
  await expect(sender.getByRole("group", { name: "Your hand" }).getByRole("button")).toHaveCount(4);
  expect((await user.call("/player")).body.battle).toEqual(battle);
});

test("a challenge is closed during a scored draft and a live battle, and opens after the draft", async ({
  server,
  page,
}) => {
  const [user, rival] = await Promise.all([server.client.signUp(), server.client.signUp()]);
  const day = dayOf({ config: configWith(), now: Date.now() });
  await user.command({ type: "dailyDraft.start", day, scored: true });
  await openAs(page, user, challengePath(randomChallenge("closed")));
  await expect(alert(page)).toContainText("until you finish or end your scored draft");
  await expect(board(page)).toBeHidden();
  await user.command({ type: "dailyDraft.end", tryId: 1 });
  await page.reload();
  await expect(board(page)).toBeVisible();
  await meetByInvitation(user, rival);
  await playLive(user, rival, 2);
  await page.reload();
  await expect(page.getByText("closed until your live battle is over")).toBeVisible();
  await expect(board(page)).toBeHidden();
});

test("each link's own HTML names its picture, for any client", async ({ server, request }) => {
  const tagOf = (html: string, name: string) => new RegExp(`"${name}" content="([^"]*)"`).exec(html)?.[1];
  const links = {
    [`/review?b=${writeCode(randomBattle("lost 204"))}`]: "Battle review · 4–6",
    [challengePath(randomChallenge("unfurled", { plies: 3 }))]: "Beat my score",
    "/puzzle": "Daily puzzle",
    "/puzzle?day=2026-06-01": "Daily puzzle · 2026-06-01",
    "/live?invitation=abc": "You are invited to a live battle",
    '/review?b="><script>': "SNSHero Revolution",
  };
  const images = new Set<string>();
  for (const [path, title] of Object.entries(links)) {
    const page = await request.get(path, { headers: { "User-Agent": "", "Accept-Language": "" } });
    expect(page.headers()).toMatchObject({
      "cache-control": "private, no-cache",
      "content-encoding": "gzip",
      "content-security-policy": expect.stringContaining("default-src"),
      "x-frame-options": "DENY",
    });
    const html = await page.text();
    expect([tagOf(html, "og:title"), tagOf(html, "twitter:card")]).toEqual([title, "summary_large_image"]);
    const image = must(tagOf(html, "og:image"));
    expect(image.startsWith(`${server.url}/preview/`), image).toBe(true);
    const png = await (await request.get(image)).body();
    expect(decode(png)).toMatchObject({ width: 1200, height: 630 });
    images.add(png.toString("base64"));
  }
  expect(images.size).toBe(5);
  const korean = await request.get("/puzzle", { headers: { "Accept-Language": "ko-KR" } });
  expect(tagOf(await korean.text(), "og:title")).toBe("오늘의 퍼즐");
  expect((await request.get("/preview/review/cut.png")).status()).toBe(404);
  const data = await request.get("/puzzle?_rsc", { headers: { RSC: "1" } });
  expect(data.headers()["content-type"]).toContain("text/x-component");
});

test("links open offline, from pages that are kept without any link's tags", async ({ page }) => {
  await page.goto(challengePath(randomChallenge("first visit")));
  await install(page);
  const tagged = (await cacheEntries(page)).filter(({ text }) => text.includes('property="og:'));
  expect(tagged.map(({ path }) => path)).toEqual([]);
  await page.context().setOffline(true);
  const challenge = randomChallenge("offline");
  await page.goto(challengePath(challenge));
  await placeCard(page);
  await expect.poll(() => takenCells(page).count()).toBeGreaterThan(challenge.replay.first + 1);
  await page.goto(`/review?b=${writeCode(challenge)}`);
  await expect(page.getByRole("list", { name: "Moves" }).getByRole("button")).toHaveCount(9);
  await page.goto("/puzzle?day=2026-06-01");
  await expect(page.getByText("The link was for 2026-06-01")).toBeVisible();
});
