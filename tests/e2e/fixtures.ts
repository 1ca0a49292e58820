import AxeBuilder from "@axe-core/playwright";
import { type BrowserContextOptions, test as base, expect, type Page } from "@playwright/test";
import { PASSWORD } from "../../scripts/harness/client.ts";
import { createDatabase, hasPostgres } from "../../scripts/harness/postgres.ts";
import { startServer } from "../../scripts/harness/server.ts";
import { CHROMIUM } from "../../scripts/harness/tools.ts";
import { must } from "../support/game.ts";

export { expect };

export const PHONE = { width: 390, height: 844 };
export const DESKTOP = { width: 1440, height: 900 };

/** For what the headless shell lacks, such as a camera and installing. */
export const FULL_CHROMIUM = { executablePath: CHROMIUM.find() };

export type Server = Awaited<ReturnType<typeof startServer>>;

interface Fixtures {
  /** The production server, on a database of this test's own. */
  server: Server;
  /** A browser that shares nothing with the others. */
  newDevice(options?: BrowserContextOptions): Promise<Page>;
}

/** Chromium itself is silent about a violation that a script catches. */
function reportViolations() {
  addEventListener("securitypolicyviolation", ({ violatedDirective, blockedURI, sourceFile }) =>
    console.error(`Content Security Policy: ${violatedDirective} blocked ${blockedURI} in ${sourceFile}`),
  );
}

// biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
async function freshServer({}: object, use: (server: Server) => Promise<void>) {
  const server = await startServer(hasPostgres ? { DATABASE_URL: await createDatabase() } : {});
  await use(server);
  await server.stop();
}

export const test = base.extend<Fixtures, { sharedServer: Server }>({
  server: freshServer,
  sharedServer: [freshServer, { scope: "worker" }],
  baseURL: ({ server }, use) => use(server.url),
  page: async ({ newDevice }, use) => use(await newDevice()),
  newDevice: async ({ browser, baseURL }, use) => {
    const pages: Page[] = [];
    const crashes: Error[] = [];
    const violations: string[] = [];
    await use(async (options) => {
      const page = await (await browser.newContext({ baseURL, ...options })).newPage();
      page.context().on("weberror", (crash) => crashes.push(crash.error()));
      page.context().on("console", (message) => {
        if (/Content.Security.Policy/i.test(message.text())) violations.push(message.text());
      });
      await page.context().addInitScript(reportViolations);
      pages.push(page);
      return page;
    });
    for (const page of pages) await page.context().close();
    expect(crashes).toEqual([]);
    expect(violations).toEqual([]);
  },
});

/** Guests leave nothing on a server, so their tests share one. */
export const guestTest = test.extend({ server: ({ sharedServer }, use) => use(sharedServer) });

export function button(page: Pick<Page, "getByRole">, name: string | RegExp) {
  return page.getByRole("button", { name, exact: true });
}

export async function fillCredentials(page: Page, email: string, password = PASSWORD) {
  await page.getByLabel("Email").fill(email);
  await page.getByLabel("Password", { exact: true }).fill(password);
  await page.keyboard.press("Enter");
}

/** Ends in the lobby. */
export async function signIn(page: Page, email: string, password = PASSWORD) {
  await page.goto("/account");
  await fillCredentials(page, email, password);
  await page.waitForURL("/");
  await expect(page.getByRole("banner").getByRole("link", { name: "Account" })).toBeVisible();
}

/** Nothing while an animation runs. A play screen clips its animations, which must not hide a layout that is too wide. */
function layoutAtRest() {
  const isEnding = (each: Animation) =>
    each.playState === "running" && each.effect?.getTiming().iterations !== Infinity;
  if (document.getAnimations().some(isEnding)) return undefined;
  const style = document.querySelector("main")?.style;
  style?.setProperty("overflow", "visible");
  const overflow = document.documentElement.scrollWidth - innerWidth;
  style?.removeProperty("overflow");
  return { overflow };
}

/** Serious findings of axe, and sideways scroll. */
export async function accessibilityFaults(page: Page) {
  // Text that is still fading in would be measured at the wrong contrast.
  const { overflow } = must(await (await page.waitForFunction(layoutAtRest)).jsonValue());
  // The same rules run, without a second page for merging frames, which the game lacks, or a list of all that passed.
  const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ["violations"] });
  const { violations } = await axe.analyze();
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  const faults = serious.map(({ id, nodes }) => `${id}: ${nodes[0]?.html}`);
  return overflow === 0 ? faults : [...faults, `${overflow} px of sideways scroll`];
}

export async function expectAccessible(page: Page) {
  expect(await accessibilityFaults(page)).toEqual([]);
}
