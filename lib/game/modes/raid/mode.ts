import { hasDuplicates } from "../../kernel/lists.ts";
import { type ConfigProblem, problem } from "../../kernel/problem.ts";
import type { Config } from "../../play/config.ts";
import type { Mode } from "../../play/mode.ts";
import { daily, firstKillsWorth, once } from "../../publishing/gain.ts";
import { raidCarry } from "./carry.ts";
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
  gains: (config) => [
    daily("raid", ["raid", "snsPerDay"], config.raid.snsPerDay),
    once("raid", ["raidBosses"], firstKillsWorth(config, config.raidBosses)),
  ],
  carry: raidCarry,
};
