import { expectAccessible } from "./accessibility.ts";
import { button, expect, PHONE, guestTest as test } from "./fixtures.ts";
import { packPanel } from "./playing.ts";

test("a guest cares for a hero, dresses it, and sees it level up after a battle", async ({ newDevice }) => {
  const page = await newDevice({ viewport: PHONE });
  await page.goto("/shop");
  await button(packPanel(page, "Gear Pack"), /^Pull ×1 /i).click();
  const found = await page.getByRole("dialog").getByRole("listitem").locator("b").first().innerText();
  await expectAccessible(page);
  await page.getByRole("link", { name: "Equip a hero" }).click();

  const slot = /Necklace/.test(found) ? /^Necklace/ : /Ring/.test(found) ? /^Ring 1/ : /^Boots/;
  await button(page, slot).click();
  await button(page.getByRole("dialog"), new RegExp(found)).click();
  await expect(page.getByRole("row", { name: /^Gear/ })).toContainText("+");

  await button(page, /^Feed/).click();
  await expect(page.getByText("Delicious!")).toBeVisible();
  await button(page, /^Feed/).click();
  await expect(button(page, /^Feed Full/)).toBeDisabled();
  await button(page, /^Spring Meadow/).click();
  await button(page, /^Unlock and wear/).click();
  await expect(button(page, /^Spring Meadow/)).toHaveAttribute("aria-pressed", "true");
  await expect(page.getByTestId("balance")).toHaveText("630 SNS");
  await expectAccessible(page);

  // One short of level 4, so that any outcome brings a point.
  await page.evaluate(() => {
    localStorage.setItem("hero_battle_speed", "3");
    const key = "hero_hero_growth_season1";
    localStorage.setItem(key, JSON.stringify({ ...JSON.parse(localStorage[key]), experience: { 1: 199 } }));
  });
  await page.goto("/");
  await button(page, /^\[.*battle/i)
    .first()
    .click();
  await expect(page.getByRole("group", { name: "Your hand" }).locator("[data-backdrop=meadow]")).toHaveCount(1);
  await button(page, /^AUTO/i).click();
  const result = page.getByTestId("result");
  await expect(result.getByText("Level up!")).toBeVisible({ timeout: 40_000 });
  await expect(result.getByRole("listitem").first()).toContainText(/Lv\.4(Top|Right|Bottom|Left) \+1/);
  await expectAccessible(page);
  expect(await page.evaluate(() => document.documentElement.scrollHeight - innerHeight)).toBe(0);
});

test("the gear pack's odds are in the page that the server sends", async ({ request }) => {
  expect(await (await request.get("/odds")).text()).toMatch(/Dragon Ring.{0,300}0\.333333%/);
});
