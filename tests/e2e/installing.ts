import type { Page } from "@playwright/test";
import { test as base, expect } from "./fixtures.ts";
import { startGateway } from "./gateway.ts";

/** Its browsers run service workers. */
export const test = base.extend<{ gateway: Awaited<ReturnType<typeof startGateway>> }>({
  serviceWorkers: "allow",
  gateway: async ({ server }, use) => {
    const gateway = await startGateway(server.url);
    await use(gateway);
    gateway.stop();
  },
});

/** Opens the lobby and waits until the game is on the device. */
export async function install(page: Page, site = "") {
  await page.goto(`${site}/`);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
}

/** Every entry of every cache. */
export function cacheEntries(page: Page) {
  return page.evaluate(async () => {
    const entries = [];
    for (const name of await caches.keys()) {
      const cache = await caches.open(name);
      for (const request of await cache.keys()) {
        const body = await (await cache.match(request))?.blob();
        const text = body?.type.includes("text") || body?.type.includes("javascript") ? await body.text() : "";
        entries.push({ cache: name, path: request.url.replace(location.origin, ""), bytes: body?.size ?? 0, text });
      }
    }
    return entries;
  });
}

export async function expectScreen(page: Page) {
  await expect(page.getByTestId("balance")).toBeVisible();
  await expect(page.getByText("Loading…")).toHaveCount(0);
  await expect(page.getByRole("main")).not.toBeEmpty();
}

/** Returns a check that the tab has not loaded another document since. */
export async function watchForReload(page: Page) {
  const loadedAt = () => page.evaluate(() => performance.timeOrigin);
  const first = await loadedAt();
  return async () => expect(await loadedAt(), "the tab reloaded").toBe(first);
}
