import { type ConfigProblem, problem } from "../../kernel/problem.ts";
import type { Config } from "../../play/config.ts";
import type { Mode } from "../../play/mode.ts";
import { daily } from "../../publishing/gain.ts";
import { expeditionCarry } from "./carry.ts";
import { expeditionSlice } from "./state.ts";

function* checkAllies({ expeditionRegions }: Config): Iterable<ConfigProblem> {
  for (const [index, { element, alliedFaction }] of expeditionRegions.entries()) {
    if (element === alliedFaction) yield problem("ally_is_native", ["expeditionRegions", index, "alliedFaction"]);
  }
}

export const expeditionMode: Mode = {
  slices: [expeditionSlice],
  checks: [checkAllies],
  gains: ({ expedition }) => [daily("expedition", ["expedition", "snsPerDay"], expedition.snsPerDay)],
  carry: expeditionCarry,
};
