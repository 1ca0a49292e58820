import { publishConfig } from "../../scripts/harness/client.ts";
import { must } from "../support/game.ts";
import { shorten } from "../support/operations.ts";
import { expectAccessible } from "./accessibility.ts";
import { pass, stopClock } from "./clock.ts";
import { misfitsOnPhones } from "./fitting.ts";
import { button, expect, PHONE, test } from "./fixtures.ts";
import { seedLuck } from "./luck.ts";
import { holdScreen, mash, passOnScreen } from "./mashing.ts";
import { expectTidyHud, heroOn, hold, roomsOf, secure, widget } from "./operating.ts";
import { expectClearOfNotch, ON_ITS_SIDE, setNotch } from "./playing.ts";
import { balance } from "./saving.ts";

test("an operation from the hub to extraction", async ({ server, newDevice }) => {
  await publishConfig(await server.client.owner(), shorten);
  const page = await newDevice({ viewport: { width: 1280, height: 720 } });
  const dialog = page.getByRole("dialog");
  await seedLuck(page);
  await page.clock.install();
  await page.goto("/operations");
  await expect(page.getByRole("img", { name: /The hub/ })).toBeVisible();

  await test.step("the gate is to the east, and choosing spends nothing", async () => {
    // With the clock running, a slow machine would walk on past the gate.
    await stopClock(page);
    await hold(page, "KeyD", 1250);
    await expect(widget(page, "prompt")).toContainText("Operation gate");
    await page.clock.resume();
    await page.keyboard.press("KeyF");
    for (const [size, stake] of [
      ["Large", 700],
      ["Medium", 300],
      ["Small", 100],
    ]) {
      await button(page, new RegExp(`^${size}`)).click();
      await expect(page.getByRole("button", { name: new RegExp(`^${size}`), pressed: true })).toBeVisible();
      await expect(button(page, `Deploy · ${stake} SNS`)).toBeEnabled();
    }
    await expect(balance(page)).toHaveText("1,000 SNS");
    await expectAccessible(page);
    await stopClock(page);
    await button(page, "Deploy · 100 SNS").click();
    await expect(async () => {
      await pass(page, 20);
      expect(await widget(page, "mission").count()).toBe(1);
    }).toPass();
    await expect(balance(page)).toHaveText("900 SNS");
  });

  await test.step("the HUD", async () => {
    await expect(widget(page, "weapon")).toContainText("Main weapon");
    expect(await expectTidyHud(page)).toBeLessThanOrEqual(0.2);
    for (const [width, height, mapWidth, circlesHero] of [
      [1100, 720, 212, true],
      [1099, 720, 212, false],
      [900, 720, 212, false],
      [899, 720, 104, false],
      [844, 390, 104, false],
      [360, 640, 104, false],
    ] as const) {
      await page.setViewportSize({ width, height });
      await expectTidyHud(page);
      expect(must(await widget(page, "map").boundingBox()).width).toBe(mapWidth);
      expect(await widget(page, "weapon").isVisible()).toBe(circlesHero);
    }
    await page.setViewportSize(ON_ITS_SIDE);
    await setNotch(page, true);
    await expectClearOfNotch(page);
    await expectTidyHud(page);
    await setNotch(page, false);
    await page.setViewportSize(PHONE);
    await pass(page, 2000);
    await page.keyboard.press("KeyQ");
    await pass(page, 1700);
    await expect(widget(page, "weapon")).toContainText("Secondary weapon");
    await pass(page, 250);
    await expect(widget(page, "weapon")).toHaveCount(0);
  });

  await test.step("a remapped key, a drag, and a reload", async () => {
    await page.keyboard.press("KeyK");
    await button(dialog, /^Dash/).click();
    await page.keyboard.press("KeyJ");
    await page.keyboard.press("Escape");
    await expect(widget(page, "dash")).toContainText("J");
    const start = await heroOn(page);
    await page.mouse.move(150, 400);
    await page.mouse.down();
    await page.mouse.move(200, 400);
    await pass(page, 200);
    await page.mouse.up();
    await pass(page, 200);
    const moved = await heroOn(page);
    expect(moved.x).toBeGreaterThan(start.x + 0.5);
    await page.clock.resume();
    await page.reload();
    await expect(button(dialog, "Resume")).toBeVisible();
    await stopClock(page);
    await button(dialog, "Resume").click();
    expect(await heroOn(page)).toEqual(moved);
  });

  await test.step("a fight, and a miniboss's cache", async () => {
    let caches = 0;
    const releaseScreen = await holdScreen(page);
    async function choose() {
      if (await dialog.getByText("Command cache unlocked").count()) {
        caches++;
        await expect(dialog.getByRole("button").first()).toBeDisabled();
        await pass(page, 600);
        await expect(dialog.getByRole("button")).toContainText(["Build core", "Swarm counter", "Field pick"]);
      }
      const offered = await dialog.innerText();
      await mash(page, () => page.keyboard.press("Digit1"));
      await expect(dialog).toHaveText(offered, { useInnerText: true });
      await passOnScreen(page, 250);
      if (caches > 0) expect(await misfitsOnPhones(page)).toEqual([]);
      await (caches > 0 ? dialog.getByRole("button").first().click() : page.keyboard.press("Digit1"));
    }
    await secure(page, "fight", choose);
    await secure(page, "miniboss", choose);
    await releaseScreen();
    expect(caches).toBe(1);
    await expect(widget(page, "mission")).toContainText("extract now");
    await page.keyboard.press("KeyI");
    await expect(dialog).toContainText(/Your finds sell for [1-9]/);
  });

  await test.step("a warp, the defence and the result", async () => {
    await page.keyboard.press("KeyM");
    await button(dialog, "Warp to the extraction room").click();
    expect(await roomsOf(page)).toHaveLength(8);
    await expect(widget(page, "prompt")).toContainText("Call extraction");
    await page.keyboard.press("KeyF");
    await pass(page, 500);
    await expect(widget(page, "mission")).toContainText("Hold the zone: 3 s");
    await pass(page, 3000);
    await page.clock.resume();
    await expect(page.getByRole("heading", { name: "Extracted" })).toBeVisible();
    await expect(page.getByText("Your best!")).toHaveCount(3);
    await expectAccessible(page);
    await page.keyboard.press("Enter");
    await expect(page.getByRole("img", { name: /The hub/ })).toBeVisible();
  });
});
