import type { Page } from "@playwright/test";
import { button } from "./fixtures.ts";
export const link = (page: Page, name: string | RegExp) => page.getByRole("main").getByRole("link", { name }).first();
export async function shot(page: Page, name: string, full = false) {
  await page.waitForTimeout(500);
  await page.screenshot({ path: `/tmp/x/shots/play1/${name}.png`, fullPage: full });
  const [w, h] = await page.evaluate(() => [
    document.documentElement.scrollWidth - innerWidth,
    document.documentElement.scrollHeight - innerHeight,
  ]);
  if (w || (!full && h)) console.log(name, "over", w, h);
}
export async function step(name: string, run: () => Promise<unknown>) {
  try {
    await run();
  } catch (e) {
    console.log("FAILED", name, String(e).slice(0, 220));
  }
}
export async function open(page: Page, path: string) {
  await page.goto(path);
  await page.locator("main :is(h1,h2,button)").first().waitFor({ state: "attached" });
  await page.waitForTimeout(700);
}
export async function auto(page: Page) {
  await button(page, /^AUTO: /i).click();
  await page.getByTestId("result").waitFor({ timeout: 40000 });
}
