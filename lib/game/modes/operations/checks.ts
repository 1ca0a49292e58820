import type { Checks } from "../../kernel/checks.ts";
import { daily, once } from "../../kernel/checks.ts";
import type { Config } from "../../kernel/definition.ts";
import { type ConfigProblem, problem, repeated } from "../../kernel/problem.ts";
import { firstKillsWorth } from "../../systems/bundle/worth.ts";

/** The start and the exit. */
const FIXED_ROOMS = 2;

function* checkSizes({ operations, operationSizes }: Config): Iterable<ConfigProblem> {
  for (const [index, size] of operationSizes.entries()) {
    const path = ["operationSizes", index];
    for (const span of ["rooms", "enemiesPerFight"] as const)
      if (size[span].least > size[span].most) yield problem("span_backwards", [...path, span, "least"]);
    const needed = FIXED_ROOMS + Number(size.hasBoss) + size.fightingRooms + size.minibossRooms + size.supplyRooms;
    if (size.rooms.least < needed) yield problem("too_few_rooms", [...path, "rooms", "least"], { needed });
    if (size.spawnBudget < size.enemiesPerFight.least)
      yield problem("too_small", [...path, "spawnBudget"], { min: size.enemiesPerFight.least });
    if (size.signalSeconds + operations.defenceSeconds >= operations.limitSeconds)
      yield problem("signal_after_limit", [...path, "signalSeconds"]);
  }
}

function* checkLists(config: Config): Iterable<ConfigProblem> {
  for (const list of ["operationSizes", "operationRegions"] as const)
    if (config[list].every(({ retired }) => retired)) yield problem("none_on_offer", [list]);
  for (const list of ["difficulties", "penalties", "tacPerks"] as const) {
    const ids = config.operations[list].map(({ id }) => id);
    yield* repeated(ids, (index) => ["operations", list, index, "id"]);
  }
}

export const operationsChecks: Checks = {
  problems: [checkSizes, checkLists],
  gains: (config) => [
    daily("operationRecovery", ["operations", "recoveryPerDay"], config.operations.recoveryPerDay),
    once("operationBoss", ["operationRegions"], firstKillsWorth(config, config.operationRegions)),
  ],
};
