import type { Page } from "@playwright/test";
import { range } from "../../lib/game/kernel/lists.ts";
import { must } from "../support/game.ts";
import { expectAccessible } from "./accessibility.ts";
import { PHONE_VIEWS } from "./fitting.ts";
import { button, expect, openAs, test } from "./fixtures.ts";

const offer = (page: Page) => page.getByRole("group", { name: "The offer" }).getByRole("button");

/** Gives each offer's cards. */
async function draft(page: Page) {
  const seen: string[][] = [];
  const [, format] = must(/^Today's format: (.+)/.exec(await page.getByTestId("format-brief").innerText()));
  await button(page, "Start today's draft").click();
  await expect(page.getByText(`Scored try · ${format}`)).toBeVisible();
  for (const round of range(5)) {
    await page.getByRole("heading", { name: `Pick ${round + 1} of 5` }).waitFor();
    seen.push(
      await offer(page)
        .getByRole("img")
        .evaluateAll((faces) => faces.map((face) => `${face.ariaLabel}`)),
    );
    await offer(page).filter({ hasNotText: "Too costly" }).first().click();
    if (round === 2) await expectAccessible(page);
    await button(page, /^Take /).click();
  }
  return seen;
}

/** The first on AUTO, and the others given up. Gives the score. */
async function fight(page: Page) {
  await button(page, "Start battle 1").click();
  await button(page, "AUTO: OFF").click();
  const result = page.getByTestId("result");
  await expect(result).toContainText(/\+\d+ points?, \d+ in all/, { timeout: 60_000 });
  const points = /(\d+) in all/.exec(await result.innerText())?.[1];
  await expect(result.getByRole("link", { name: "Review" })).toBeHidden();
  await page.goto("/coach");
  for (const number of [2, 3]) {
    await page.getByRole("link", { name: "Daily Draft" }).click();
    await button(page, `Start battle ${number}`).click();
    await button(page, "Forfeit").click();
    await button(page.getByRole("dialog"), "Forfeit").click();
    await expect(result).toContainText(`+0 points, ${points} in all`);
  }
  await expect(result.getByRole("link", { name: "Review" })).toBeVisible();
  await page.getByRole("link", { name: "See your score" }).click();
  await expect(page.getByTestId("draft-summary").getByRole("heading")).toHaveText(new RegExp(`^${points} point`));
  return points;
}

test("two accounts get the same draft and a place, and a new guest plays another one offline", async ({
  newDevice,
  server,
}) => {
  const phone = (serviceWorkers: "allow" | "block" = "block") =>
    newDevice({ viewport: PHONE_VIEWS[0], reducedMotion: "reduce", serviceWorkers });
  const [ann, bob, guest] = [await phone(), await phone(), await phone("allow")];
  await openAs(ann, await server.client.signUp(), "/draft");
  const offers = await draft(ann);
  const points = await fight(ann);
  await expect(button(ann, "Today · place 1")).toBeVisible();
  await expect(ann.getByRole("row", { name: /You/ })).toContainText(`${points} (`);
  await expectAccessible(ann);
  await button(ann, "Try other picks").click();
  await expect(ann.getByText(/^Free try/)).toBeVisible();
  await ann.goto("/review");
  await expect(ann.getByText("You can share this once the draft has closed")).toBeVisible();

  await openAs(bob, await server.client.signUp(), "/draft");
  expect(await draft(bob)).toEqual(offers);
  await button(bob, "End try").click();
  await button(bob.getByRole("dialog"), "End try").click();
  await expect(button(bob, "Try other picks")).toBeVisible();

  await guest.goto("/draft");
  await guest.waitForFunction(() => navigator.serviceWorker.controller);
  await guest.context().setOffline(true);
  await guest.reload();
  expect(await draft(guest)).not.toEqual(offers);
  await fight(guest);
  await expect(guest.getByText("Guests have a draft of their own")).toBeVisible();
});
