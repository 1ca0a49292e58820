import { writeFile } from "node:fs/promises";
import { chromium, type Page } from "@playwright/test";
import { readBackup, writeBackup } from "../../lib/client/backup/format.ts";
import type { PlayerState } from "../../lib/game/kernel/definition.ts";
import { at } from "../../lib/game/kernel/lists.ts";
import { NOW } from "../support/game.ts";
import { expectAccessible } from "./accessibility.ts";
import { film } from "./filming.ts";
import { button, expect, FULL_CHROMIUM, guestTest, openAs, test } from "./fixtures.ts";
import { alert, balance, confirm, downloaded, game, openWith, paste, RICH, storedState } from "./saving.ts";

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

guestTest(
  "a camera restores the animation from shuffled, blurred and tilted frames",
  async ({ page, newDevice, baseURL, launchOptions }, info) => {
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
    const browser = await chromium.launch({
      ...launchOptions,
      ...FULL_CHROMIUM,
      args: [...(launchOptions.args ?? []), ...camera],
    });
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
  },
);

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
  await expect(button(page, "Undo")).toBeInViewport();
  for (const path of ["/", "/deck", "/battle", "/backup"]) {
    await page.goto(path);
    await expect(balance(page)).toHaveText("54,321 SNS");
    await expect(page.getByText(/Loading…|Something went wrong/)).toHaveCount(0);
  }
  await expectAccessible(page);
  await button(page, "Switch back").click();
  await confirm(page, "Switch back");
  await expect(balance(page)).toHaveText("1,000 SNS");

  await openAs(page, await server.client.signUp(), "/backup");
  await expect(page.getByText("only on this browser's guest game")).toBeVisible();
  await paste(page, `here you go: “${text.replace(/.{40}/g, "$&\n")}”`);
  await expect(page.getByText("the one set aside earlier will be deleted")).toBeVisible();
  await confirm(page, "Restore");
  await page.reload();
  await expect(balance(page)).toHaveText("1,000 SNS");
  expect(await storedState(page)).toEqual(withUnknownCard);
  expect(await downloaded(page, "Download file")).toEqual(file);
});
