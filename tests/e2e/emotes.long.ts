import type { Page } from "@playwright/test";
import { publishConfig } from "../../scripts/harness/client.ts";
import { liveOf, meetByInvitation, playMoves } from "../support/live.ts";
import { expectAccessible } from "./accessibility.ts";
import { misfitsOnPhones, PHONE_VIEWS } from "./fitting.ts";
import { button, expect, openAs, test } from "./fixtures.ts";

const bubbles = (page: Page) => page.getByTestId("emotes");

async function say(page: Page, words: string) {
  await button(page, "Emotes").click();
  await button(page, words).click();
}

test("emotes cross two browsers in the reader's language, once each, until they are muted", async ({
  server,
  newDevice,
}) => {
  await publishConfig(await server.client.owner(), ({ liveBattles }) =>
    Object.assign(liveBattles, { liveTurnSeconds: 600, liveEmoteSeconds: 1, liveEmotesPerBattle: 3 }),
  );
  const [ann, bob] = [await server.client.signUp(), await server.client.signUp()];
  await ann.command({ type: "profile.set", nickname: "Ann" });
  const { id } = await meetByInvitation(ann, bob);
  const [sender, reader] = [
    await newDevice({ viewport: PHONE_VIEWS[0] }),
    await newDevice({ viewport: PHONE_VIEWS[0], locale: "ja" }),
  ];
  await Promise.all([openAs(sender, ann, "/live"), openAs(reader, bob, "/live")]);
  const mute = button(reader, "相手のエモートをミュート");
  await expect(mute).toBeVisible();

  await test.step("one whose answer is lost arrives once, above the board, and not again after a reload", async () => {
    await sender.route("**/emotes", (route) => route.fetch().then(() => route.abort()), { times: 1 });
    const answered = sender.waitForResponse(/emotes$/);
    await say(sender, "Nice move!");
    await expect(bubbles(reader).locator("[aria-live]").last()).toHaveText("Ann：いい手！");
    const [box, score] = [await bubbles(reader).boundingBox(), await reader.getByTestId("score").boundingBox()];
    expect(Number(box?.y) + Number(box?.height)).toBeLessThanOrEqual(Number(score?.y));
    expect(await (await answered).json()).toMatchObject({ number: 1 });
    await reader.reload();
    await expect(mute).toBeVisible();
    expect(await bubbles(reader).textContent()).toBe("");
  });

  await test.step("the mute is remembered, and holds an emote back", async () => {
    await mute.click();
    await reader.reload();
    await expect(mute).toHaveAttribute("aria-pressed", "true");
    await say(sender, "Wow!");
    await expect.poll(async () => (await liveOf(bob).match()).emotes.total).toBe(2);
    await playMoves(ann, bob, 2);
    await expect(reader.locator(".play-board [role=img]")).toHaveCount(2);
    expect(await bubbles(reader).textContent()).toBe("");
    await mute.click();
    expect(await bubbles(reader).textContent()).not.toContain("すごい");
  });

  await test.step("the six fit a phone", async () => {
    await button(sender, "Emotes").click();
    await expectAccessible(sender);
    expect(await misfitsOnPhones(sender)).toEqual([]);
    await sender.keyboard.press("Escape");
    await expect(button(sender, "Emotes")).toBeFocused();
  });

  await test.step("the last one arrives on the result", async () => {
    await liveOf(ann).forfeit(id);
    await expect(sender.getByTestId("result")).toBeVisible();
    await say(sender, "Good game!");
    await expect(bubbles(reader)).toContainText("いい勝負");
    expect(await misfitsOnPhones(reader)).toEqual([]);
    await button(sender, "Emotes").click();
    await expect(sender.getByText("You have used this battle's emotes")).toBeVisible();
  });
});
