import type { Checks } from "../../kernel/checks.ts";
import { once } from "../../kernel/checks.ts";
import type { Config } from "../../kernel/definition.ts";
import { hasDuplicates } from "../../kernel/lists.ts";
import { type ConfigProblem, problem, repeated } from "../../kernel/problem.ts";
import { rewardsWorth } from "../../systems/rewards/worth.ts";

/** The floors may be listed in any order, but their numbers run from 1 without a gap. */
function* checkFloors({ towerFloors }: Config): Iterable<ConfigProblem> {
  const ids = towerFloors.map(({ id }) => id);
  yield* repeated(ids, (index) => ["towerFloors", index, "id"]);
  for (const [index, { id, twists }] of towerFloors.entries()) {
    if (id > 1 && !ids.includes(id - 1))
      yield problem("floor_missing", ["towerFloors", index, "id"], { floor: id - 1 });
    if (hasDuplicates(twists)) yield problem("twist_repeated", ["towerFloors", index, "twists"]);
  }
}

export const towerChecks: Checks = {
  problems: [checkFloors],
  gains: (config) => [
    once(
      "tower",
      ["towerFloors"],
      rewardsWorth(
        config,
        config.towerFloors.map(({ firstClear }) => firstClear),
      ),
    ),
  ],
};
