import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { expect, type Page } from "@playwright/test";
import { must } from "../support/game.ts";

declare global {
  var axe: typeof import("axe-core");
}

const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

/**
 * Nothing while there are animations to end, as the end of one may start another. A play screen clips its animations,
 * which must not hide a layout that is too wide.
 */
function layoutAtRest() {
  const running = document
    .getAnimations()
    .filter((each) => each.playState === "running" && each.effect?.getTiming().iterations !== Infinity);
  for (const each of running) each.finish();
  if (running.length > 0) return undefined;
  const style = document.querySelector("main")?.style;
  style?.setProperty("overflow", "visible");
  const overflow = document.documentElement.scrollWidth - innerWidth;
  style?.removeProperty("overflow");
  return { overflow };
}

/** Every rule runs. Only the findings leave the page, since a report of all that passed costs more than the rules. */
async function seriousFindings() {
  const { violations } = await axe.run({ resultTypes: ["violations"], selectors: false });
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  return serious.map(({ id, nodes }) => `${id}: ${nodes[0]?.html}`);
}

/** Serious findings of axe, and sideways scroll. */
export async function accessibilityFaults(page: Page) {
  if (await page.evaluate(() => !globalThis.axe)) await page.evaluate(AXE);
  // Text that is still fading in would be measured at the wrong contrast.
  const { overflow } = must(await (await page.waitForFunction(layoutAtRest)).jsonValue());
  const faults = await page.evaluate(seriousFindings);
  return overflow === 0 ? faults : [...faults, `${overflow} px of sideways scroll`];
}

export async function expectAccessible(page: Page) {
  expect(await accessibilityFaults(page)).toEqual([]);
}
