import { expect, test } from "vitest";
import { JOURNAL_KEY, SAVE_KEYS } from "../../lib/client/guest/save.ts";
import { cardCount, configWith } from "../support/game.ts";
import { guestTab, memoryStorage } from "../support/guest.ts";

const PULL = { type: "shop.pull", packId: "hero", count: 1 } as const;

async function savedGuest() {
  const storage = memoryStorage();
  const tab = guestTab(storage, configWith);
  await tab.load();
  return { storage, tab };
}

test("a save is spread over its keys, with no journal left", async () => {
  const { storage } = await savedGuest();
  expect(Object.fromEntries(storage.items)).toMatchObject({
    hero_sns_points: "1000",
    hero_current_deck_season1: "[1,11,21,31,41]",
    hero_current_season: "season1",
  });
  expect(storage.items.has(JOURNAL_KEY)).toBe(false);
});

test.each(Object.values(SAVE_KEYS))("a write that stops at %s is finished on the next load", async (key) => {
  const { storage, tab } = await savedGuest();
  storage.failWrite = (written) => written === key;
  const { player } = await tab.send(PULL);
  expect(await tab.load()).toEqual(player);
  storage.failWrite = () => false;
  expect(await tab.load()).toEqual(player);
  expect([player.balance, cardCount(player), storage.items.has(JOURNAL_KEY)]).toEqual([900, 6, false]);
});

test("with storage full, a pull is refused and the last save stands", async () => {
  const { storage, tab } = await savedGuest();
  const before = await tab.load();
  storage.failWrite = () => true;
  await expect(tab.send(PULL)).rejects.toMatchObject({ code: "storage_failed" });
  expect(await tab.load()).toEqual(before);
});

test.each([
  [SAVE_KEYS.cards, "[{", "save_damaged"],
  [SAVE_KEYS.balance, "-5", "save_damaged"],
  [SAVE_KEYS.format, "99", "save_too_new"],
])("a save with %s set to %s is reported and left as it is", async (key, text, code) => {
  const { storage, tab } = await savedGuest();
  storage.items.set(key, text);
  const before = new Map(storage.items);
  await expect(tab.load()).rejects.toMatchObject({ code });
  await expect(tab.send(PULL)).rejects.toMatchObject({ code });
  expect(storage.items).toEqual(before);
});
