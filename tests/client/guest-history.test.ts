import { expect, test } from "vitest";
import { rawSaves, replaceSave, undoReplace } from "../../lib/client/backup/replace.ts";
import { JOURNAL_KEY } from "../../lib/client/guest/journal.ts";
import { HISTORY_KEY, KEPT_BATTLES, readGuestHistory } from "../../lib/client/history/guest-history.ts";
import { at, range } from "../../lib/game/kernel/lists.ts";
import { configWith, must, NOW } from "../support/game.ts";
import { guestTab, memoryStorage } from "../support/guest.ts";
import { frozenSample } from "../support/saves.ts";

const config = configWith();

async function guestAfter(battles: number) {
  const storage = memoryStorage();
  const tab = guestTab(storage, () => config);
  async function fight() {
    const { player } = await tab.send({ type: "practice.start", level: 1, first: 1, format: "standard" });
    return must((await tab.send({ type: "battle.forfeit", battleId: must(player.battle).id })).player.battle);
  }
  for (const _ of range(battles)) await fight();
  return { storage, tab, fight };
}

test("a guest keeps the latest battles, newest first, outside the save", async () => {
  const { storage, fight } = await guestAfter(KEPT_BATTLES + 1);
  const { hands, moves, ruleset } = await fight();
  const history = readGuestHistory(storage);
  expect(history.map(({ id }) => id)).toEqual(range(KEPT_BATTLES).map((age) => KEPT_BATTLES + 2 - age));
  expect(history[0]).toMatchObject({
    at: NOW,
    mode: "practice",
    outcome: "forfeit",
    paid: 0,
    replay: { hands, moves, ruleset: must(ruleset) },
  });
  expect(rawSaves(storage).current).not.toHaveProperty(HISTORY_KEY);
});

test("damage costs the damaged battles and nothing else", async () => {
  const { storage, fight } = await guestAfter(1);
  const sound = at(readGuestHistory(storage), 0);
  const illegal = { ...sound, replay: { ...sound.replay, moves: [...sound.replay.moves, ...sound.replay.moves] } };
  storage.items.set(HISTORY_KEY, JSON.stringify([null, illegal, { ...sound, at: 9e15 }, sound]));
  expect(readGuestHistory(storage)).toEqual([sound]);
  for (const text of ["[{", "7", '{"length":3}']) {
    storage.items.set(HISTORY_KEY, text);
    await fight();
    expect(readGuestHistory(storage)).toHaveLength(1);
  }
});

test("a battle with no room in the history is still saved", async () => {
  const { storage, tab, fight } = await guestAfter(1);
  storage.failWrite = (key) => key === HISTORY_KEY;
  expect(await fight()).toEqual((await tab.load()).battle);
  expect(readGuestHistory(storage)).toHaveLength(1);
});

test("the history gives its room to a save that needs it", async () => {
  const { storage, tab } = await guestAfter(2);
  storage.failWrite = (key) => key === JOURNAL_KEY && storage.items.has(HISTORY_KEY);
  await tab.send({ type: "shop.pull", packId: "hero", count: 1 });
  expect((await tab.load()).balance).toBe(900);
  expect(readGuestHistory(storage)).toEqual([]);
});

test("a game's history is set aside with it, and an undo brings it back", async () => {
  const { storage, fight } = await guestAfter(2);
  const before = readGuestHistory(storage);
  replaceSave(storage, frozenSample().game);
  expect(readGuestHistory(storage)).toEqual([]);
  undoReplace(storage);
  expect(readGuestHistory(storage)).toEqual(before);
  await fight();
  undoReplace(storage);
  expect(readGuestHistory(storage)).toEqual([]);
  undoReplace(storage);
  expect(readGuestHistory(storage)).toHaveLength(3);
});

test("a restore with no room for the old history goes ahead without it", async () => {
  const { storage, tab } = await guestAfter(2);
  storage.failWrite = (key) => key === JOURNAL_KEY && storage.items.has(HISTORY_KEY);
  replaceSave(storage, frozenSample().game);
  expect((await tab.load()).balance).toBe(frozenSample().game.state.balance);
  expect(rawSaves(storage).replaced).toMatchObject({ [HISTORY_KEY]: null });
});
