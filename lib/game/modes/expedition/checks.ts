import type { Checks } from "../../kernel/checks.ts";
import { daily } from "../../kernel/checks.ts";
import type { Config } from "../../kernel/definition.ts";
import { type ConfigProblem, problem } from "../../kernel/problem.ts";

function* checkAllies({ expeditionRegions }: Config): Iterable<ConfigProblem> {
  for (const [index, { element, alliedFaction }] of expeditionRegions.entries()) {
    if (element === alliedFaction) yield problem("ally_is_native", ["expeditionRegions", index, "alliedFaction"]);
  }
}

export const expeditionChecks: Checks = {
  problems: [checkAllies],
  gains: ({ expedition }) => [daily("expedition", ["expedition", "snsPerDay"], expedition.snsPerDay)],
};
