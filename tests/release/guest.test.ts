import { describe, expect, test } from "vitest";
import { readBackup } from "../../lib/client/backup/format.ts";
import { readSave } from "../../lib/client/guest/save.ts";
import { readGuestHistory } from "../../lib/client/history/guest-history.ts";
import { offlineConfig } from "../../lib/client/offline-config.ts";
import { createGuestOperations } from "../../lib/client/operations/guest-operations.ts";
import { CODE_PARAMETER } from "../../lib/client/review/address.ts";
import { operationsSlice } from "../../lib/game/modes/operations/state.ts";
import { SLICES } from "../../lib/game/play/damaged-slice.ts";
import type { Fighter } from "../../lib/game/systems/cards/catalogue.ts";
import { readCode } from "../../lib/game/systems/review/link.ts";
import { nextMove } from "../support/adventurer.ts";
import { must } from "../support/game.ts";
import { guestDevice, guestTab, memoryStorage } from "../support/guest.ts";
import { frozenBy, RELEASES } from "../support/release/frozen.ts";

describe.each(RELEASES)("a guest of %s", (release) => {
  const frozen = frozenBy(release);
  const { now, keys, state, history, links, unsent } = frozen.json("guest.json");
  const { format: _raised, ...progress } = state;

  function browser() {
    const storage = memoryStorage();
    for (const [key, text] of Object.entries<string>(keys)) storage.setItem(key, text);
    return storage;
  }

  test("finds the whole save, every mode's progress, the history and the config", () => {
    const saved = must(readSave(browser()));
    expect(saved).toMatchObject(progress);
    // A schema drops what it does not know, so each slice is compared as its mode reads it.
    const read = SLICES.map((slice) => slice.read(saved));
    for (const stored of Object.values<object>({ ...state.modes, ...state.secrets }))
      expect(read).toContainEqual(expect.objectContaining(stored));
    expect(readGuestHistory(browser())).toMatchObject(history);
    const { format: _alsoRaised, ...config } = JSON.parse(keys.hero_config_copy);
    expect(offlineConfig(keys.hero_config_copy)).toMatchObject(config);
  });

  test("plays the running battle and operation to their ends", async () => {
    const device = [browser(), () => offlineConfig(keys.hero_config_copy), () => now] as const;
    const tab = guestTab(...device);
    let battle = must((await tab.load()).battle);
    while (!battle.result) battle = must((await tab.send(nextMove(battle))).player.battle);
    expect(battle.moves).toHaveLength(9);

    for (const segment of unsent) await createGuestOperations(guestDevice(...device)).send(segment);
    expect(operationsSlice.read(await tab.load()).result).toMatchObject({ ending: "extracted" });
  });

  test.each(["backup.txt", "raw-save.txt"])("restores %s whole", (name) => {
    expect(readBackup(frozen.text(name))).toMatchObject({ state: progress, savedAt: now });
  });

  test("opens each review link as the battle that it was made from", () => {
    expect(links.length).toBeGreaterThan(10);
    for (const [index, link] of links.entries()) {
      const { outcome, replay } = history[index];
      const code = must(new URLSearchParams(link.split("?")[1]).get(CODE_PARAMETER));
      // A link has never held the cards' skins.
      const hands = replay.hands.map((hand: Fighter[]) => hand.map(({ look: _skin, ...card }) => card));
      expect(readCode(code)).toMatchObject({ outcome, replay: { hands, first: replay.first, moves: replay.moves } });
    }
  });
});
