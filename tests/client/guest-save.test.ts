import { expect, test } from "vitest";
import { readBackup, writeRawFile } from "../../lib/client/backup/format.ts";
import { rawSaves, replaceSave, UNDO_KEY, undoReplace } from "../../lib/client/backup/replace.ts";
import { JOURNAL_KEY } from "../../lib/client/guest/journal.ts";
import { INDEX_KEY, readSave, SAVE_KEYS, TIME_KEY } from "../../lib/client/guest/save.ts";
import { cardCount, configWith, must } from "../support/game.ts";
import { guestTab, memoryStorage } from "../support/guest.ts";
import { frozenSample } from "../support/saves.ts";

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
  ["restored", (storage) => replaceSave(storage, { state: must(readSave(storage)), savedAt: null })],
  ["cleared", (storage) => storage.items.clear()],
] satisfies [string, (storage: ReturnType<typeof memoryStorage>) => void][])(
  "a command for a save that has since been %s is refused",
  async (_, change) => {
    const { storage, tab } = await savedGuest();
    const { saveId } = await tab.load();
    change(storage);
    for (const command of [PULL, { type: "battle.start" } as const])
      await expect(tab.send(command, saveId)).rejects.toMatchObject({ code: "game_changed" });
    const now = await tab.load();
    expect([now.balance, (await tab.send(PULL, now.saveId)).player.balance]).toEqual([1000, 900]);
  },
);

const FAULTS = [
  [SAVE_KEYS.cards, "[{", "save_damaged"],
  [SAVE_KEYS.balance, "-5", "save_damaged"],
  [SAVE_KEYS.deck, "[1,1,1,1,1]", "save_damaged"],
  [JOURNAL_KEY, '{"hero_sns', "save_damaged"],
  [SAVE_KEYS.format, "99", "save_too_new"],
];

test.each(FAULTS)("a save with %s set to %s is reported and left as it is", async (key, text, code) => {
  const { storage, tab } = await savedGuest();
  storage.items.set(key, text);
  const before = new Map(storage.items);
  await expect(tab.load()).rejects.toMatchObject({ code });
  await expect(tab.send(PULL)).rejects.toMatchObject({ code });
  expect(storage.items).toEqual(before);
});

test("storage that throws on reading is reported as blocked", async () => {
  const { storage, tab } = await savedGuest();
  storage.getItem = () => {
    throw new DOMException("Denied", "SecurityError");
  };
  await expect(tab.load()).rejects.toMatchObject({ code: "storage_failed" });
});

test("the save and the backup of the first format still read", () => {
  const { keys, game } = frozenSample();
  const storage = memoryStorage();
  for (const [key, text] of Object.entries(keys)) storage.setItem(key, text);
  expect(readSave(storage)).toEqual(game.state);
  expect(game.state).toMatchObject({
    balance: Number(keys.hero_sns_points),
    cards: JSON.parse(must(keys.hero_owned_cards_season1)),
    record: JSON.parse(must(keys.hero_user_stats)),
  });
});

const { game: incoming } = frozenSample();

test.each([...Object.values(SAVE_KEYS), TIME_KEY, INDEX_KEY, UNDO_KEY])(
  "a restore and an undo that stop at %s each count whole",
  async (key) => {
    const { storage, tab } = await savedGuest();
    const original = readSave(storage);
    for (const [act, current, replaced] of [
      [() => replaceSave(storage, incoming), incoming.state, original],
      [() => undoReplace(storage), original, incoming.state],
    ] as const) {
      for (const stopped of [true, false]) {
        storage.failWrite = (written) => stopped && written === key;
        if (stopped) act();
        expect(readSave(storage)).toEqual(current);
        expect(readBackup(writeRawFile(must(rawSaves(storage).replaced))).state).toEqual(replaced);
        expect(storage.items.has(JOURNAL_KEY)).toBe(stopped);
      }
    }
    expect((await tab.send(PULL)).player.balance).toBe(900);
  },
);

test("playing on top of an unfinished restore keeps the game that was set aside", async () => {
  const { storage, tab } = await savedGuest();
  const original = readSave(storage);
  storage.failWrite = (key) => key === UNDO_KEY;
  replaceSave(storage, incoming);
  await tab.send({ type: "battle.start" });
  const played = readSave(storage);
  storage.failWrite = () => false;
  undoReplace(storage);
  expect(readSave(storage)).toEqual(original);
  undoReplace(storage);
  expect(readSave(storage)).toEqual(played);
});

test("with storage full, a restore and an undo are refused and change nothing", async () => {
  const { storage } = await savedGuest();
  replaceSave(storage, incoming);
  const before = new Map(storage.items);
  storage.failWrite = () => true;
  expect(() => replaceSave(storage, incoming)).toThrow("storage_failed");
  expect(() => undoReplace(storage)).toThrow("storage_failed");
  expect(storage.items).toEqual(before);
});

test.each(FAULTS)("a restore over a save with %s set to %s is undone to the letter", async (key, text, code) => {
  const { storage, tab } = await savedGuest();
  storage.items.set(key, text);
  const before = Object.fromEntries([...storage.items].filter(([name]) => name !== "hero_save_turn"));
  replaceSave(storage, incoming);
  expect(readSave(storage)).toEqual(incoming.state);
  storage.failWrite = (written) => written === SAVE_KEYS.deck;
  undoReplace(storage);
  await expect(tab.load()).rejects.toMatchObject({ code });
  storage.failWrite = () => false;
  await expect(tab.load()).rejects.toMatchObject({ code });
  expect(Object.fromEntries(storage.items)).toMatchObject(before);
});

test("a raw save has a newer release's own keys, and nothing that is not the save's", async () => {
  const { storage } = await savedGuest();
  const others = { "sb-local-auth-token": "secret", hero_pending_command_1: "secret", hero_lang: "ko" };
  const index = JSON.stringify([...JSON.parse(must(storage.getItem(INDEX_KEY))), "hero_pets"]);
  for (const [key, text] of Object.entries({ ...others, hero_pets: "[7]", [INDEX_KEY]: index }))
    storage.setItem(key, text);
  const raw = must(rawSaves(storage).current);
  expect(raw.hero_pets).toBe("[7]");
  expect(Object.keys(others).filter((key) => key in raw)).toEqual([]);

  replaceSave(storage, incoming);
  expect(storage.getItem("hero_pets")).toBeNull();
  undoReplace(storage);
  expect(Object.fromEntries(storage.items)).toMatchObject({ ...others, hero_pets: "[7]" });
});
