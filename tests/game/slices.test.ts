import { expect, test } from "vitest";
import { savedGame } from "../../lib/client/backup/saved-game.ts";
import { readSave, writeSave } from "../../lib/client/guest/save.ts";
import { MOST_COUNTED, puzzleSlice } from "../../lib/game/modes/puzzle/state.ts";
import { view } from "../../lib/game/play/player.ts";
import { writeState } from "../../lib/server/players/written-state.ts";
import { playBattle } from "../../scripts/simulate/bot.ts";
import { Table } from "../../scripts/simulate/table.ts";
import { configWith } from "../support/game.ts";
import { memoryStorage } from "../support/guest.ts";

test("a command leaves other modes' slices as they are, and no secret slice is in the view", async () => {
  const table = new Table(configWith(), "slices");
  Object.assign(table.state, { modes: { later: { floor: 3 } }, secrets: { later: { card: "face-down" } } });
  await playBattle(table, "balanced");
  expect(table.state.secrets).toEqual({ later: { card: "face-down" } });
  expect(view(table.state).modes.later).toEqual({ floor: 3 });
  expect(JSON.stringify(view(table.state))).not.toContain("face-down");
});

test.each([null, 7, "text", [], { standing: "high" }])(
  "a slice that holds %j is named, and stops only its mode",
  async (ranked) => {
    const table = new Table(configWith(), "damaged");
    table.state.modes = { ranked };
    await expect(table.send({ type: "battle.start" })).rejects.toThrow("save_damaged");
    await table.send({ type: "shop.pull", packId: "hero", count: 1 });
    expect(savedGame(() => table.state, null)).toMatchObject({ code: "save_damaged", params: { field: "ranked" } });
  },
);

test("neither host stores a slice that a rule has left unreadable", () => {
  const table = new Table(configWith(), "overflow");
  const storage = memoryStorage();
  writeSave(storage, table.state, table.now);
  puzzleSlice.edit(table).best = MOST_COUNTED + 1;
  expect(() => writeState(table.state)).toThrow("cannot_save");
  expect(() => writeSave(storage, table.state, table.now)).toThrow("cannot_save");
  expect(readSave(storage)?.modes).toEqual({});
});
