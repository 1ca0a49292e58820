import { type BrowserContextOptions, test as base, expect, type Page } from "@playwright/test";
import { cookiesFor } from "../../lib/contract/session-cookie.ts";
import type { User } from "../../scripts/harness/client.ts";
import { PASSWORD, withConsent } from "../../scripts/harness/client.ts";
import { createMigratedDatabase, hasPostgres } from "../../scripts/harness/postgres.ts";
import { startQuietServer } from "../../scripts/harness/server.ts";
import { CHROMIUM } from "../../scripts/harness/tools.ts";
import { clientAt } from "../support/snshero.ts";
import { markDatabase } from "./rewinding.ts";

export { expect };

export const PHONE = { width: 390, height: 844 };
export const DESKTOP = { width: 1440, height: 900 };

/** For what the headless shell lacks, such as a camera and installing. */
export const FULL_CHROMIUM = { executablePath: CHROMIUM.find() };

/** Without Postgres it has no `databaseUrl`. */
export type Server = Awaited<ReturnType<typeof startQuietServer>> & { databaseUrl?: string };

interface Fixtures {
  /** The production server, with its database as it was at the first start. */
  server: Server;
  /** Without it, a page plays on in silence, and spends no time on music that nothing listens to. */
  hasAudio: boolean;
  /** A browser that shares nothing with the others. */
  newDevice(options?: BrowserContextOptions): Promise<Page>;
}

/** Chromium itself is silent about a violation that a script catches. */
function reportViolations() {
  addEventListener("securitypolicyviolation", ({ violatedDirective, blockedURI, sourceFile }) =>
    console.error(`Content Security Policy: ${violatedDirective} blocked ${blockedURI} in ${sourceFile}`),
  );
}

/** Each of their frames is drawn without a graphics card, and axe would meet them at a moment of chance. */
function stillEndlessAnimations() {
  addEventListener("animationstart", ({ target }) => {
    for (const each of (target as Element).getAnimations({ subtree: true }))
      if (each.effect?.getTiming().iterations === Infinity) each.pause();
  });
}

/** A start costs more than most tests, so a worker keeps one server, and rewinds its database for each test. */
// biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
async function workerServer({}: object, use: (rewound: () => Promise<Server>) => Promise<void>) {
  const databaseUrl = hasPostgres ? await createMigratedDatabase() : undefined;
  const server = await startQuietServer(databaseUrl ? { DATABASE_URL: databaseUrl } : {});
  // The first read stores the default config.
  await server.client.call("/config");
  const mark = databaseUrl ? await markDatabase(databaseUrl) : undefined;
  await use(async () => {
    await mark?.rewind();
    return { ...server, databaseUrl, client: withConsent(clientAt(server.url)) };
  });
  await Promise.all([mark?.close(), server.stop()]);
}

/** Guests leave nothing on a server, so their tests share one even where it cannot be rewound. */
export const guestTest = base.extend<Fixtures, { workerServer: () => Promise<Server> }>({
  workerServer: [workerServer, { scope: "worker" }],
  server: async ({ workerServer }, use) => use(await workerServer()),
  baseURL: ({ server }, use) => use(server.url),
  page: async ({ newDevice }, use) => use(await newDevice()),
  hasAudio: [false, { option: true }],
  newDevice: async ({ browser, baseURL, hasAudio }, use) => {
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
      await page.context().addInitScript(stillEndlessAnimations);
      if (!hasAudio) await page.context().addInitScript("delete window.AudioContext");
      pages.push(page);
      return page;
    });
    for (const page of pages) await page.context().close();
    expect(crashes).toEqual([]);
    expect(violations).toEqual([]);
  },
});

/** The embedded database takes no second connection to rewind it, so without Postgres each test starts a server. */
export const test = hasPostgres
  ? guestTest
  : guestTest.extend({
      // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
      server: async ({}, use) => {
        const server = await startQuietServer();
        await use(server);
        await server.stop();
      },
    });

export function button(page: Pick<Page, "getByRole">, name: string | RegExp) {
  return page.getByRole("button", { name, exact: true });
}

export async function fillCredentials(page: Page, email: string, password = PASSWORD) {
  await page.getByLabel("Email").fill(email);
  await page.getByLabel("Password", { exact: true }).fill(password);
  await page.keyboard.press("Enter");
}

/** For an account that was made in the browser. Those of `server.client` have accepted. */
export async function giveConsent(page: Page) {
  await page.getByLabel(/I am at least \d+ years old/).check();
  await page.getByLabel("I accept the terms").check();
  await button(page, "Accept and play").click();
  await expect(button(page, "Accept and play")).toBeHidden();
}

/** By the form. Ends in the lobby. */
export async function signIn(page: Page, email: string, password = PASSWORD) {
  await page.goto("/account");
  await fillCredentials(page, email, password);
  await page.waitForURL("/");
  await expect(page.getByRole("banner").getByRole("link", { name: "Inbox" })).toBeVisible();
}

export async function goToAccount(page: Page) {
  await page.getByRole("banner").getByRole("link", { name: "Profile" }).click();
  await page.getByRole("link", { name: "Account", exact: true }).click();
}

export function giveSession(page: Page, { session }: User) {
  // A cookie holds for every port.
  const url = "http://127.0.0.1";
  return page.context().addCookies(cookiesFor(session, url).map((cookie) => ({ ...cookie, url })));
}

/** Already signed in, for a test that is not about signing in. */
export async function openAs(page: Page, user: User, path = "/") {
  await giveSession(page, user);
  await page.goto(path);
}
