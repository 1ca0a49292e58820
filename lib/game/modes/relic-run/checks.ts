import { type Checks, daily } from "../../kernel/checks.ts";
import type { Config, ProblemOf } from "../../kernel/definition.ts";
import { range } from "../../kernel/lists.ts";
import { type ConfigProblem, problem, repeated } from "../../kernel/problem.ts";
import { foesFor, isRespite } from "./map.ts";
import type { RelicRule } from "./relics/config.ts";

/** Why a relic could never make a difference, if that is so. */
function whyUseless({ hook, effect }: Pick<RelicRule, "hook" | "effect">): ProblemOf<"relicRun"> | undefined {
  if (hook === "combatReward" && (effect === "block" || effect === "energy")) return "relic_after_fight";
  if (hook === "cardPlayed" && effect === "energy") return "relic_energy_too_late";
}

function* checkRelics({ relics }: Config): Iterable<ConfigProblem> {
  for (const [index, relic] of relics.entries()) {
    const why = whyUseless(relic);
    if (why && !relic.retired) yield problem(why, ["relics", index, "effect"]);
  }
}

/** A retired relic may stay in the pool, where runs pass it over. */
function* checkSources({ relics, relicRun: { startingRelic, relicPool } }: Config): Iterable<ConfigProblem> {
  const starter = relics.find(({ id }) => id === startingRelic);
  if (startingRelic !== null && (!starter || starter.retired))
    yield problem(starter ? "retired_id" : "unknown_id", ["relicRun", "startingRelic"], { id: startingRelic });
  const pool = ["relicRun", "relicPool"];
  yield* repeated(relicPool, (index) => [...pool, index]);
  for (const [index, id] of relicPool.entries()) {
    if (!relics.some((relic) => relic.id === id)) yield problem("unknown_id", [...pool, index], { id });
    if (id === startingRelic) yield problem("relic_starter_in_pool", [...pool, index]);
  }
  if (!relics.some(({ id, retired }) => !retired && relicPool.includes(id))) yield problem("relic_pool_retired", pool);
}

function* checkFoes(config: Config): Iterable<ConfigProblem> {
  for (const [index, { firstRow, lastRow }] of config.relicFoes.entries())
    if (lastRow < firstRow) yield problem("run_rows_reversed", ["relicFoes", index, "lastRow"]);
  const { runRows } = config.relicRun;
  const path = ["relicRun", "runRows"];
  const rows = range(runRows).slice(1);
  const bare = rows.find((row) => foesFor(config, "fight", row).length === 0);
  if (bare) yield problem("run_row_without_foe", path, { row: bare });
  if (!rows.some((row) => !isRespite(row, runRows) && foesFor(config, "elite", row).length > 0))
    yield problem("run_without_elite", path);
  if (foesFor(config, "boss", runRows).length === 0) yield problem("run_without_boss", path, { row: runRows });
}

export const relicRunChecks: Checks = {
  problems: [checkRelics, checkSources, checkFoes],
  gains: ({ relicRun }) => [daily("relicRun", ["relicRun", "snsPerDay"], relicRun.snsPerDay)],
};
