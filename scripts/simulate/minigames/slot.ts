import { at } from "../../../lib/game/kernel/lists.ts";
import { spinsLeftToday } from "../../../lib/game/modes/minigames/slot/state.ts";
import type { Table } from "../table.ts";

/** Takes all of a day's spins at the first stake, and gives the share of the stakes that came back. */
export async function spinAllDay(table: Table): Promise<number> {
  const stake = at(table.config.minigames.slotGame.slotStakes, 0);
  const before = table.state.balance;
  let staked = 0;
  for (; spinsLeftToday(table.state.daily, table) > 0 && table.state.balance >= stake; staked += stake)
    await table.send({ type: "minigames.spin", stake });
  return (table.state.balance - before + staked) / staked;
}
