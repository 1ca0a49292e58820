import type { Page } from "@playwright/test";
import { button, expect } from "./fixtures.ts";
import { BUILD_ID, NEXT_BUILD_ID, NEXT_CHUNKS } from "./gateway.ts";
import { expectScreen, test, watchForReload } from "./installing.ts";
import { navigate, placeCard, pull } from "./playing.ts";

/** Returns to the tab, which looks for a release. Gives the state in which that release's download ends. */
function comeBack(page: Page) {
  return page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    document.dispatchEvent(new Event("visibilitychange"));
    await new Promise((found) => registration.addEventListener("updatefound", found));
    const worker = registration.installing;
    await new Promise((changed) => worker?.addEventListener("statechange", changed));
    return worker?.state;
  });
}

/** A tab that would take a release first asks whether any tab is in play. */
function countTries() {
  const counter = Object.assign(globalThis, { tries: 0 });
  navigator.locks.request = new Proxy(navigator.locks.request, {
    apply(request, locks, args) {
      if (args[0] === "hero_in_play" && args[1].ifAvailable) counter.tries++;
      return Reflect.apply(request, locks, args);
    },
  });
}

function nextReleaseScripts(page: Page) {
  return page.locator(`script[src*="${NEXT_CHUNKS}"]`);
}

function keptReleases(page: Page) {
  return page.evaluate(async () => (await caches.keys()).flatMap((name) => name.split("hero_release_").slice(1)));
}

test("a release waits for a battle in any tab, and is then taken without closing one", async ({ page, gateway }) => {
  gateway.become("passing", "/deck");
  await page.goto(gateway.url);
  const failure = page.getByText("it will not open offline");
  await expect(failure, "a first download that lacks a page").toBeVisible({ timeout: 30_000 });
  gateway.become("passing");
  await button(page, "Try again").click();
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await expect(failure).toBeHidden();

  await button(page, /Battle start/i).click();
  await expect(page.getByText("Your turn.")).toBeVisible();
  const expectNoReload = await watchForReload(page);

  gateway.become("next release", "/deck");
  expect(await comeBack(page), "a release that lacks a page").toBe("redundant");
  gateway.become("next release");
  expect(await comeBack(page)).toBe("installed");
  await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
  await placeCard(page);

  const second = await page.context().newPage();
  await second.addInitScript(countTries);
  await second.goto(`${gateway.url}/odds`);
  await navigate(second, "Shop");
  await pull(second, "Hero Pack", 1);
  await navigate(second, "Lobby");
  // By its second try, the first would have taken the update if it were going to.
  const triesBefore = await second.evaluate<number>("tries");
  await expect.poll(() => second.evaluate("tries")).toBeGreaterThanOrEqual(triesBefore + 2);
  await expect(nextReleaseScripts(second)).toHaveCount(0);
  expect(await second.evaluate(async () => (await navigator.serviceWorker.ready).waiting?.state)).toBe("installed");

  await button(page, "Speed: 1x").click();
  await button(page, "AUTO: OFF").click();
  await expect(page.getByTestId("result")).toBeVisible();
  await expect(nextReleaseScripts(second).first()).toBeAttached();
  await expectScreen(second);
  await expectNoReload();
  const balance = await page.getByTestId("balance").innerText();
  expect(await keptReleases(page)).toEqual([BUILD_ID, NEXT_BUILD_ID]);
  await second.close();

  gateway.become("failing");
  await page.getByRole("link", { name: /SNS HERO/ }).click();
  await expect(nextReleaseScripts(page).first()).toBeAttached();
  await expect(page.getByTestId("balance")).toHaveText(balance);
  await expect.poll(() => keptReleases(page)).toEqual([NEXT_BUILD_ID]);
});
