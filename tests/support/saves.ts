import { readFileSync } from "node:fs";
import { readBackup } from "../../lib/client/backup/format.ts";
import { type PlayerState, STATE_FORMAT } from "../../lib/game/player.ts";
import { DAY_MS } from "../../lib/game/wallet/daily.ts";
import { fieldStrongestDeck, playBattle, spendOn } from "../../scripts/simulate/bot.ts";
import { Table } from "../../scripts/simulate/table.ts";
import { configWith } from "./game.ts";

/** Each day: ten battles, the Bronze Pack's thirty draws, and the rest of the SNS on the Hero Pack. */
export async function playDays(days: number, seed = "month"): Promise<PlayerState> {
  const table = new Table(configWith(), seed);
  for (let day = 0; day < days; day++, table.now += DAY_MS) {
    for (let played = 0; played < 10; played++) await playBattle(table, "balanced");
    for (let pulls = 0; pulls < 3 && table.state.balance >= 90; pulls++)
      await table.send({ type: "shop.pull", packId: "bronze", count: 10 });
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
