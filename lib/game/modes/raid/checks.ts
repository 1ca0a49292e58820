import type { Checks } from "../../kernel/checks.ts";
import { daily, once } from "../../kernel/checks.ts";
import type { Config } from "../../kernel/definition.ts";
import { hasDuplicates } from "../../kernel/lists.ts";
import { type ConfigProblem, problem } from "../../kernel/problem.ts";
import { firstKillsWorth } from "../../systems/bundle/worth.ts";

function* checkSquares({ raidBosses }: Config): Iterable<ConfigProblem> {
  for (const [boss, { raidPhases }] of raidBosses.entries()) {
    for (const [phase, { markedSquares }] of raidPhases.entries()) {
      if (hasDuplicates(markedSquares))
        yield problem("raid_square_twice", ["raidBosses", boss, "raidPhases", phase, "markedSquares"]);
    }
  }
}

export const raidChecks: Checks = {
  problems: [checkSquares],
  gains: (config) => [
    daily("raid", ["raid", "snsPerDay"], config.raid.snsPerDay),
    once("raid", ["raidBosses"], firstKillsWorth(config, config.raidBosses)),
  ],
};
