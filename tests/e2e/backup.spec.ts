import { writeFile } from "node:fs/promises";
import { chromium, type Page } from "@playwright/test";
import { readBackup, writeBackup } from "../../lib/client/backup/format.ts";
import { entriesOf, SAVE_KEYS } from "../../lib/client/guest/save.ts";
import { at } from "../../lib/game/core/lists.ts";
import type { PlayerState } from "../../lib/game/player.ts";
import { cardCount, NOW } from "../support/game.ts";
import { frozenSample } from "../support/saves.ts";
import { film } from "./filming.ts";
import { button, expect, expectAccessible, signIn, test } from "./fixtures.ts";
import { packPanel, pull } from "./playing.ts";

const { game, backup } = frozenSample();
const RICH: PlayerState = { ...game.state, balance: 54_321 };

const balance = (page: Page) => page.getByTestId("balance");
const alert = (page: Page) => page.getByRole("main").getByRole("alert").first();
const stored = (page: Page, key: string) => page.evaluate((name) => localStorage.getItem(name), key);
const storedState = async (page: Page) =>
  Object.fromEntries(
    await page.evaluate(
      (keys) => keys.map(([part, key]) => [part, JSON.parse(localStorage[key])]),
      Object.entries(SAVE_KEYS),
    ),
  );

async function openWith(page: Page, path: string, state: PlayerState, changes: Record<string, string> = {}) {
  await page.goto("/api/v1/health");
  await page.evaluate((keys) => Object.assign(localStorage, keys), { ...entriesOf(state, NOW), ...changes });
  await page.goto(path);
}

async function confirm(page: Page, act: string) {
  await button(page.getByRole("dialog"), act).click();
  await expect(page.getByRole("dialog")).toHaveCount(0);
}

async function paste(page: Page, text: string) {
  await page.getByLabel("Or paste a backup's text").fill(text);
  await button(page, "Read the text").click();
}

async function downloaded(page: Page, name: string) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return Buffer.concat(await (await download.createReadStream()).toArray());
}

/** One round of the real animation, stepped by its own half second. */
async function photograph(page: Page, state: PlayerState) {
  await page.clock.install();
  await openWith(page, "/backup", state);
  await button(page, "Show QR code").click();
  await expectAccessible(page);
  await page.clock.pauseAt(Date.now() + 60_000);
  const label = page.getByText(/^Part \d+ of/);
  const pictures: Buffer[] = [];
  for (const _ of writeBackup({ state, savedAt: NOW })) {
    const before = await label.innerText();
    await page.clock.runFor(500);
    await expect(label).not.toHaveText(before);
    pictures.push(await page.getByRole("img", { name: "Backup QR code" }).screenshot());
  }
  await page.clock.resume();
  return pictures;
}

test("a camera restores the animation from shuffled, blurred and tilted frames", async ({
  page,
  newDevice,
  baseURL,
  launchOptions,
}, info) => {
  const [rare, ...others] = await photograph(page, RICH);
  const foreign = at(await photograph(await newDevice(), game.state), 1);
  const round = others.flatMap((picture) => [foreign, picture]);
  const video = info.outputPath("camera.y4m");
  await writeFile(video, await film(page, [...round.toReversed(), ...round, foreign, rare]));

  const camera = [
    "--use-fake-device-for-media-stream",
    "--use-fake-ui-for-media-stream",
    `--use-file-for-fake-video-capture=${video}`,
  ];
  const browser = await chromium.launch({ ...launchOptions, args: [...(launchOptions.args ?? []), ...camera] });
  try {
    const phone = await (await browser.newContext({ baseURL })).newPage();
    const origins = new Set<string>();
    phone.on("request", (request) => origins.add(new URL(request.url()).origin));
    await phone.goto("/backup");
    const seen = await phone.evaluateHandle(() => {
      const seen = { texts: "", streams: new Set<MediaStream>() };
      const note = () => {
        seen.texts += document.querySelector("dialog")?.textContent;
      };
      new MutationObserver(note).observe(document.body, { subtree: true, childList: true, characterData: true });
      addEventListener(
        "playing",
        ({ target }) => seen.streams.add((target as HTMLVideoElement).srcObject as MediaStream),
        true,
      );
      return seen;
    });
    const camerasOn = () => seen.evaluate(({ streams }) => [...streams].map(({ active }) => active));

    await button(phone, "Scan with camera").click();
    await expect(phone.getByRole("row", { name: /^Balance 1,000 SNS 54,321 SNS/ })).toBeVisible();
    const texts = await seen.evaluate(({ texts }) => texts);
    expect(texts).toContain(`${others.length} of ${others.length + 1} parts read`);
    expect(texts).toContain("A part of another backup was seen");
    await expectAccessible(phone);
    await confirm(phone, "Restore");
    expect(await storedState(phone)).toEqual(RICH);

    await button(phone, "Scan with camera").click();
    await expect.poll(camerasOn).toEqual([false, true]);
    await phone.keyboard.press("Escape");
    await expect.poll(camerasOn).toEqual([false, false]);
    expect([...origins]).toEqual([baseURL]);
  } finally {
    await browser.close();
  }
});

test("a file and a text restore a guest's game, never the account's, and are undone after a reload", async ({
  page,
  newDevice,
  server,
}) => {
  const source = await newDevice({ permissions: ["clipboard-read", "clipboard-write"] });
  const withUnknownCard: PlayerState = {
    ...RICH,
    cards: [...RICH.cards, { cardId: 9000, rarity: "gold", count: 1 }],
    deck: RICH.deck.with(0, 9000),
  };
  await openWith(source, "/backup", withUnknownCard);
  const file = await downloaded(source, "Download file");
  await button(source, "Copy as text").click();
  await expect(source.getByText("Copied.")).toBeVisible();
  const text = await source.evaluate(() => navigator.clipboard.readText());
  expect(readBackup(text)).toEqual({ state: withUnknownCard, savedAt: NOW });

  await page.goto("/backup");
  await button(page, "Scan with camera").click();
  await expect(alert(page)).toContainText(/The camera is not allowed|There is no camera/);
  await expectAccessible(page);
  await button(page, "Close").click();
  await page.evaluate(() => Object.defineProperty(navigator, "mediaDevices", { value: undefined }));
  await button(page, "Scan with camera").click();
  await expect(alert(page)).toContainText("only at https://");
  await button(page, "Close").click();

  await paste(page, text.slice(0, 1000));
  await expect(alert(page)).toContainText("cut short, with 1 of its");
  await page.locator("input[type=file]").setInputFiles({ name: "backup.txt", mimeType: "text/plain", buffer: file });
  await confirm(page, "Restore");
  for (const path of ["/", "/deck", "/battle", "/backup"]) {
    await page.goto(path);
    await expect(balance(page)).toHaveText("54,321 SNS");
    await expect(page.getByText(/Loading…|Something went wrong/)).toHaveCount(0);
  }
  await expectAccessible(page);
  await button(page, "Switch back").click();
  await confirm(page, "Switch back");
  await expect(balance(page)).toHaveText("1,000 SNS");

  await signIn(page, (await server.client.signUp()).email);
  await page.goto("/backup");
  await expect(page.getByText("only on this browser's guest game")).toBeVisible();
  await paste(page, `here you go: “${text.replace(/.{40}/g, "$&\n")}”`);
  await expect(page.getByText("the one set aside earlier will be deleted")).toBeVisible();
  await confirm(page, "Restore");
  await page.reload();
  await expect(balance(page)).toHaveText("1,000 SNS");
  expect(await storedState(page)).toEqual(withUnknownCard);
  expect(await downloaded(page, "Download file")).toEqual(file);
});

test("two tabs that pull at the same moment lose nothing", async ({ page }) => {
  await openWith(page, "/shop", RICH);
  const tabs = [page, await page.context().newPage()];
  await at(tabs, 1).goto("/shop");
  const ROUNDS = 4;
  for (let round = 0; round < ROUNDS; round++) {
    // Both pulls queue behind this lock, and then run back to back.
    const gate = await page.evaluateHandle(
      () =>
        new Promise<() => void>((held) =>
          navigator.locks.request("hero_save", () => new Promise<void>((open) => held(open))),
        ),
    );
    await Promise.all(tabs.map((tab) => button(packPanel(tab, "Hero Pack"), /^Pull ×1 /i).click()));
    await page.waitForFunction(async () => Number((await navigator.locks.query()).pending?.length) >= 2);
    await gate.evaluate((open) => open());
    for (const name of ["Skip", "Done"]) await Promise.all(tabs.map((tab) => button(tab, name).click()));
  }
  for (const tab of tabs) await expect(balance(tab)).toHaveText("53,521 SNS");
  expect(cardCount(await storedState(page))).toBe(cardCount(RICH) + 2 * ROUNDS);
});

test("with storage full or blocked the game says so, and the last save can still be backed up", async ({ page }) => {
  await page.goto("/shop");
  await pull(page, "Hero Pack", 1);
  const before = await storedState(page);
  await page.evaluate(() => {
    for (let size = 2 ** 22, key = 0; size >= 1; ) {
      try {
        localStorage.setItem(`filler${key++}`, "x".repeat(size));
      } catch {
        size /= 2;
      }
    }
  });
  await button(packPanel(page, "Hero Pack"), /^Pull ×1 /i).click();
  await expect(alert(page)).toContainText("storage is full or blocked");
  await page.goto("/backup");
  await expect(balance(page)).toHaveText("900 SNS");
  await paste(page, backup);
  await button(page.getByRole("dialog"), "Restore").click();
  await expect(alert(page)).toContainText("storage is full or blocked");
  await button(page, "Cancel").click();
  expect(readBackup(String(await downloaded(page, "Download file"))).state).toEqual(before);

  await page.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Denied", "SecurityError");
      },
    }),
  );
  await page.reload();
  await expect(page.getByText("Allow this site to store data")).toBeVisible();
});

test("a damaged or newer save is named, exported, replaced on request and brought back", async ({ page }) => {
  for (const [key, text, message] of [
    [SAVE_KEYS.cards, '[{"cardId":', "The save is damaged"],
    [SAVE_KEYS.format, "99", "from a newer version"],
  ] as const) {
    await openWith(page, "/", RICH, { [key]: text, hero_save_replaced: "" });
    await expect(alert(page)).toContainText(message);
    await page.goto("/backup");
    const { keys } = JSON.parse(String(await downloaded(page, "Export raw save")));
    expect(keys).toMatchObject({ [key]: text, [SAVE_KEYS.balance]: "54321" });
    await expectAccessible(page);
    await button(page, "Start anew").click();
    await confirm(page, "Start anew");
    await expect(balance(page)).toHaveText("1,000 SNS");
    await page.reload();
    await button(page, "Switch back").click();
    await confirm(page, "Switch back");
    await expect(alert(page)).toContainText(message);
    expect(await stored(page, key)).toBe(text);
  }
});

test("only a guest with progress is nudged and asks for lasting storage, and again after more", async ({ page }) => {
  await page.addInitScript(() => {
    navigator.storage.persist = async () => Boolean(Object.assign(sessionStorage, { persisted: "yes" }));
  });
  const nudge = page.getByRole("region", { name: "Keep your cards safe" });
  const persisted = () => page.evaluate(() => sessionStorage.getItem("persisted"));
  async function expectNoNudgeAt(version: number) {
    await openWith(page, "/", { ...RICH, version });
    await expect(balance(page)).toBeVisible();
    await page.waitForLoadState("networkidle");
    await expect(nudge).toHaveCount(0);
  }
  await expectNoNudgeAt(19);
  expect(await persisted()).toBeNull();

  await openWith(page, "/", { ...RICH, version: 20 });
  await expect(nudge).toContainText("Safari");
  await expect.poll(persisted).toBe("yes");
  await expectAccessible(page);
  await button(nudge, "Later").click();
  await expect(nudge).toHaveCount(0);
  await expectNoNudgeAt(119);

  await openWith(page, "/", { ...RICH, version: 120 });
  await nudge.getByRole("link", { name: "Back up" }).click();
  await downloaded(page, "Download file");
  await expectNoNudgeAt(120);
});
