import { readdirSync } from "node:fs";
import { chromium, type Page } from "@playwright/test";
import { SAVE_KEYS } from "../../lib/client/guest/save.ts";
import { makePuzzle } from "../../lib/game/modes/puzzle/make.ts";
import { styleOfLevel } from "../../lib/game/systems/battle/levels.ts";
import { dayOf } from "../../lib/game/systems/wallet/daily.ts";
import { gradeNames } from "../../lib/i18n/review/verdicts.ts";
import { faultMessages } from "../../lib/i18n/shell/faults.ts";
import { publishConfig, SETUP_TOKEN } from "../../scripts/harness/client.ts";
import { configWith, must, NOW, packOf } from "../support/game.ts";
import { flatPng } from "../support/pictures.ts";
import { learnsOnReturn } from "./clock.ts";
import { menu } from "./console.ts";
import { button, DESKTOP, expect, FULL_CHROMIUM, signIn } from "./fixtures.ts";
import { cacheEntries, expectScreen, install, test, watchForReload } from "./installing.ts";
import { navigate, packPanel, placeCard, pull } from "./playing.ts";
import { answerPuzzle } from "./puzzling.ts";

const PLAYER_PAGES = readdirSync("app/(game)", { recursive: true, encoding: "utf8" })
  .map((file) => `/${file.replaceAll("\\", "/")}`)
  .filter((file) => file.endsWith("/page.tsx"))
  .map((file) => file.replace(/\/\(.*?\)|\/page\.tsx$/g, "") || "/");

/** A stopped gateway refuses connections as a stopped server does, and the server is left for the next test. */
const behindGateway = test.extend({ baseURL: ({ gateway }, use) => use(gateway.url) });

/** Else the browser's ordinary cache could hide a file that the worker lacks. */
async function clearHttpCache(page: Page) {
  await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
}

behindGateway(
  "after one visit and with the server stopped, every page opens and a guest pulls, battles, reviews and solves the puzzle",
  async ({ page, gateway }) => {
    await install(page);
    gateway.stop();
    await clearHttpCache(page);
    const failed: string[] = [];
    page.on("requestfailed", (request) => {
      const cancelled = request.failure()?.errorText === "net::ERR_ABORTED";
      if (!cancelled && !/\/(api|auth)\/v1\//.test(request.url())) failed.push(request.url());
    });
    expect(PLAYER_PAGES).toEqual(expect.arrayContaining(["/", "/odds", "/battle"]));

    const expectNoReload = await watchForReload(page);
    for (const path of PLAYER_PAGES) {
      // What a link does, also for a page that no link on this screen leads to.
      await page.evaluate(`next.router.push("${path}?from=link")`);
      await page.waitForURL(`${path}?from=link`);
      await expectScreen(page);
    }
    await expectNoReload();
    for (const path of PLAYER_PAGES) {
      await page.goto(`${path}?from=address&id=7`);
      await expectScreen(page);
    }

    expect((await page.goto("/no/such/page"))?.status()).toBe(404);
    await expect(page.getByRole("heading")).toHaveText(faultMessages.not_found.en);
    await expect(page).toHaveURL("/no/such/page");
    await page.getByRole("link", { name: "Lobby" }).click();
    await navigate(page, "Shop");
    await pull(page, "Hero Pack", 10);
    await expect(page.getByTestId("balance")).toHaveText("100 SNS");
    await navigate(page, "Lobby");
    await button(page, /Battle start/i).click();
    await expect(page.getByTestId("score")).toBeVisible();
    // The strongest opponent, the review and the puzzle each think in a web worker, whose scripts no page loads.
    await page.evaluate(
      ({ key, opponent }) => localStorage.setItem(key, JSON.stringify({ ...JSON.parse(localStorage[key]), opponent })),
      { key: SAVE_KEYS.battle, opponent: styleOfLevel(configWith(), 5) },
    );
    await page.reload();
    await Promise.all([page.waitForEvent("worker"), placeCard(page)]);
    await button(page, "Speed: 1x").click();
    // The result's par starts the worker that the review goes on with.
    await Promise.all([page.waitForEvent("worker"), button(page, "AUTO: OFF").click()]);
    await expect(page.getByTestId("result")).toContainText(/\+\d+ SNS/);
    await expect(page.getByTestId("par")).toContainText(/^Par.* \d–\d/);

    await page.getByRole("link", { name: "Review" }).click();
    // The perfect opponent has played some best moves.
    await expect(page.getByRole("list", { name: "Moves" })).toContainText(gradeNames.best.en);

    await page.clock.setFixedTime(NOW);
    await Promise.all([page.waitForEvent("worker"), page.goto("/puzzle")]);
    await answerPuzzle(page, must(makePuzzle(dayOf({ config: configWith(), now: NOW }))));
    await button(page, "Result").click();
    await expect(page.getByTestId("result")).toContainText("Solved");

    await page.goto("/settings");
    for (const [language, shop] of Object.entries({ 한국어: "상점", 日本語: "ショップ", 中文: "商店" })) {
      await button(page, language).click();
      await expect(page.getByRole("navigation")).toContainText(shop);
    }
    expect(await page.evaluate(() => [...document.fonts].some(({ status }) => status === "loaded"))).toBe(true);
    expect(failed).toEqual([]);
  },
);

behindGateway(
  "a price and a picture published while the guest was online hold offline",
  async ({ page, server, gateway }) => {
    await install(page);
    const owner = await server.client.owner();
    const { hash } = (await owner.call("/admin/pictures", { body: { png: flatPng(64).toString("base64") } })).body;
    const version = await publishConfig(owner, (config) => {
      packOf(config, "hero").price = 150;
      // No screen of this guest shows the card.
      config.cards[76].picture = hash;
    });
    const picture = `/api/v1/pictures/${hash}`;
    await learnsOnReturn(page, (briefly) =>
      briefly.poll(() => page.evaluate(async (path) => Boolean(await caches.match(path)), picture)).toBe(true),
    );
    gateway.stop();
    await clearHttpCache(page);

    await page.goto("/shop");
    await pull(page, "Hero Pack", 1);
    await expect(page.getByTestId("balance")).toHaveText("850 SNS");
    await page.goto("/odds");
    await expect(page.getByText(new RegExp(`version ${version}\\b`, "i"))).toBeVisible();
    const width = await page.evaluate(
      async (path) => (await createImageBitmap(await (await fetch(path)).blob())).width,
      picture,
    );
    expect(width).toBe(64);
  },
);

test("a server that fails or hangs keeps no page from opening", async ({ page, gateway }) => {
  await install(page, gateway.url);
  for (const mode of ["failing", "hanging"] as const) {
    gateway.become(mode);
    await page.goto(`${gateway.url}/odds`);
    await expectScreen(page);
    await navigate(page, "Shop");
    await expect(packPanel(page, "Hero Pack")).toBeVisible();
  }
});

test("an account's play and a staff visit add nothing to the cache, and a token goes to the network", async ({
  newDevice,
  server,
}) => {
  const [page, owner] = [await newDevice({ viewport: DESKTOP }), await server.client.owner()];
  await signIn(page, owner.email);
  await install(page);
  const installed = await cacheEntries(page);
  const bytes = installed.reduce((total, entry) => total + entry.bytes, 0);
  console.log(`The offline cache holds ${installed.length} entries, ${bytes} bytes.`);

  await navigate(page, "Shop");
  await pull(page, "Hero Pack", 1);
  expect((await page.goto("/odds"))?.fromServiceWorker()).toBe(true);
  for (const path of ["/api/v1/player", "/account?type=email&token_hash=abc", `/admin?token=${SETUP_TOKEN}`, "/admin"])
    expect((await page.goto(path))?.fromServiceWorker(), path).toBe(false);
  await menu(page, "Audit log");
  await expect(page.getByRole("table")).toContainText(owner.email);

  const entries = await cacheEntries(page);
  const paths = entries.map(({ path }) => path);
  expect(paths).toEqual(installed.map(({ path }) => path));
  expect(paths.filter((path) => /\/(api|auth|admin)\b|token/.test(path))).toEqual([]);
  const unwanted = [owner.email, owner.id, "Live-ops console", "recharts"];
  expect(entries.filter(({ text }) => unwanted.some((word) => text.includes(word))).map(({ path }) => path)).toEqual(
    [],
  );
});

test("Chromium finds the game installable", async ({ server, launchOptions }) => {
  // An ordinary test context is incognito, where nothing can be installed.
  const context = await chromium.launchPersistentContext("", { ...launchOptions, ...FULL_CHROMIUM });
  const page = await context.newPage();
  await page.goto(server.url);
  const devTools = await context.newCDPSession(page);
  const { installabilityErrors } = await devTools.send("Page.getInstallabilityErrors");
  const { errors, data } = await devTools.send("Page.getAppManifest");
  const icons: { src: string; sizes: string }[] = JSON.parse(data ?? "").icons;
  for (const { src, sizes } of icons) {
    const png = await (await page.request.get(server.url + src)).body();
    expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`).toBe(sizes);
  }
  await context.close();
  expect([...installabilityErrors, ...errors]).toEqual([]);
  expect(icons).toContainEqual(expect.objectContaining({ purpose: "maskable" }));
});

test("over plain HTTP on a LAN there is no worker, and the game runs", async ({ server, launchOptions }) => {
  const args = [...(launchOptions.args ?? []), "--no-proxy-server", "--host-resolver-rules=MAP lan.test 127.0.0.1"];
  const browser = await chromium.launch({ ...launchOptions, args });
  const page = await browser.newPage();
  const crashes: Error[] = [];
  page.on("pageerror", (crash) => crashes.push(crash));
  await page.clock.install();
  await page.goto(`${server.url.replace("127.0.0.1", "lan.test")}/shop`);
  expect(await page.evaluate(() => "serviceWorker" in navigator)).toBe(false);
  await expectScreen(page);
  await page.clock.runFor(5_000);
  await pull(page, "Hero Pack", 1);
  await expect(page.getByTestId("balance")).toHaveText("900 SNS");
  await browser.close();
  expect(crashes).toEqual([]);
});
