import { readFileSync } from "node:fs";
import { readBackup } from "../../lib/client/backup/format.ts";
import type { PlayerState } from "../../lib/game/kernel/definition.ts";
import { DAY_MS } from "../../lib/game/kernel/time.ts";
import { STATE_FORMAT } from "../../lib/game/play/player.ts";
import { fieldStrongestDeck, playBattle, spendOn } from "../../scripts/simulate/bot.ts";
import { claimRewards, feedHero, pullLimitedPacks } from "../../scripts/simulate/chores.ts";
import { Table } from "../../scripts/simulate/table.ts";
import { configWith } from "./game.ts";

/** Each day: ten battles, every claim, a meal for the deck, a gear pull, thirty Bronze draws, and the rest on the Hero Pack. */
export async function playDays(days: number, seed = "month"): Promise<PlayerState> {
  const table = new Table(configWith(), seed);
  for (let day = 0; day < days; day++, table.now += DAY_MS) {
    for (let played = 0; played < 10; played++) await playBattle(table, "balanced");
    await claimRewards(table);
    for (const cardId of table.state.deck) await feedHero(table, cardId);
    if (table.state.balance >= table.config.gearPack.price) await table.send({ type: "gear.pull", count: 1 });
    await pullLimitedPacks(table);
    await spendOn(table, "hero");
    await fieldStrongestDeck(table);
  }
  return table.state;
}

/** A month-old game as a release of that format wrote it: its LocalStorage keys, and its backup. */
export function frozenSample(format = STATE_FORMAT) {
  const read = (name: string) => readFileSync(`tests/fixtures/format-${format}/${name}`, "utf8");
  const backup = read("backup.txt");
  return { keys: JSON.parse(read("save.json")) as Record<string, string>, backup, game: readBackup(backup) };
}
