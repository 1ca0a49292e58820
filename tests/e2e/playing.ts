import type { Page } from "@playwright/test";
import type { Move, Position } from "../../lib/game/engine/position.ts";
import { must } from "../support/game.ts";
import { button, expect, PHONE } from "./fixtures.ts";

export function packPanel(page: Page, name: string) {
  return page.getByRole("region", { name });
}

export async function navigate(page: Page, name: string) {
  const link = page.getByRole("navigation").getByRole("link", { name });
  const path = await link.getAttribute("href");
  await link.click();
  await page.waitForURL(({ pathname }) => pathname === path);
}

/** From the shop. Returns what the results showed, a card each. */
export async function pull(page: Page, pack: string, count: 1 | 10) {
  await button(packPanel(page, pack), new RegExp(`^Pull ×${count} `, "i")).click();
  await button(page, "Skip").click();
  const results = page.getByRole("dialog").getByRole("listitem");
  await expect(results).toHaveCount(count);
  const shown = await results.allInnerTexts();
  await button(page, "Done").click();
  return shown;
}

export function takenCells(page: Page) {
  return page.getByRole("group", { name: "Board" }).getByRole("button", { name: /held by/ });
}

/** The squares that the held card can go on. None before the player's turn. */
export function openCells(page: Page) {
  return page.getByRole("button", { name: /: empty/, disabled: false });
}

export async function placeCard(page: Page) {
  await page.getByRole("group", { name: "Your hand" }).getByRole("button").first().click();
  await openCells(page).first().click();
}

export function deckNames(page: Page) {
  const cards = page.getByRole("list", { name: "My deck" }).getByRole("img");
  return cards.evaluateAll((faces) => faces.map((face) => face.ariaLabel?.split(",")[0]));
}

export const ON_ITS_SIDE = { width: PHONE.height, height: PHONE.width };
const NOTCH = 47;

export async function setNotch(page: Page, isThere: boolean) {
  const session = await page.context().newCDPSession(page);
  const inset = isThere ? NOTCH : 0;
  await session.send("Emulation.setSafeAreaInsetsOverride", { insets: { left: inset, right: inset } });
}

export async function expectClearOfNotch(page: Page) {
  const covered = (all: Element[], notch: number) =>
    all.flatMap((each) => {
      const { left, right } = each.getBoundingClientRect();
      return left < notch || right > innerWidth - notch ? each.outerHTML.slice(0, 200) : [];
    });
  const controls = page.locator(":is(a, button, input, select, [data-hud]):visible");
  await expect.poll(() => controls.evaluateAll(covered, NOTCH)).toEqual([]);
}

/** Nothing that can be pressed needs scrolling to or is under the notch, on a phone upright or on its side. */
export async function expectControlsInView(page: Page) {
  const before = must(page.viewportSize());
  for (const size of [PHONE, ON_ITS_SIDE]) {
    await page.setViewportSize(size);
    await setNotch(page, size === ON_ITS_SIDE);
    const outside = (all: Element[]) =>
      all.flatMap((each) => {
        const { top, right, bottom, left } = each.getBoundingClientRect();
        return top < 0 || left < 0 || right > innerWidth || bottom > innerHeight ? each.textContent : [];
      });
    await expect.poll(() => page.locator("main button:visible").evaluateAll(outside)).toEqual([]);
  }
  await expectClearOfNotch(page);
  await setNotch(page, false);
  await page.setViewportSize(before);
}

export async function playMove(page: Page, { hands }: Position, { hand, cell }: Move) {
  const heldBefore = hands[0].slice(0, hand).filter(Boolean).length;
  await page.getByRole("group", { name: "Your hand" }).getByRole("button").nth(heldBefore).click();
  await page.getByRole("group", { name: "Board" }).getByRole("button").nth(cell).click();
}
