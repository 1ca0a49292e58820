import { type ConfigProblem, problem } from "../checks/problem.ts";
import type { Config } from "../config.ts";
import { hasDuplicates } from "../core/lists.ts";
import type { Mode } from "../core/mode.ts";
import { raidSlice } from "./state.ts";

function* checkSquares({ raidBosses }: Config): Iterable<ConfigProblem> {
  for (const [boss, { raidPhases }] of raidBosses.entries()) {
    for (const [phase, { markedSquares }] of raidPhases.entries()) {
      if (hasDuplicates(markedSquares))
        yield problem("raid_square_twice", ["raidBosses", boss, "raidPhases", phase, "markedSquares"]);
    }
  }
}

export const raidMode: Mode = {
  slices: [raidSlice],
  checks: [checkSquares],
  repeatableRewards: ({ raid, raidBosses }) => [
    {
      capPath: ["raid", "snsPerDay"],
      cap: raid.snsPerDay,
      amounts: raidBosses.flatMap((boss) => [boss.snsPerHundredDamage, boss.laterKillPay]),
    },
  ],
  /** Kills close first-kill rewards. Wounds would bring one nearer, so they stay behind. */
  carry(draft, guest): void {
    const theirs = raidSlice.read(guest).bosses;
    for (const { id } of draft.config.raidBosses) {
      const kills = theirs[id]?.kills ?? 0;
      if (kills === 0) continue;
      const { bosses } = raidSlice.edit(draft);
      bosses[id] = { wounds: bosses[id]?.wounds ?? 0, kills: Math.max(bosses[id]?.kills ?? 0, kills) };
    }
  },
};
