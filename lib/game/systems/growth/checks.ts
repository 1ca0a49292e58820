import { sum } from "../../kernel/lists.ts";
import { type Check, type ConfigProblem, problem } from "../../kernel/problem.ts";
import { MILLION, PPM_PER_PERCENT } from "../../kernel/schema.ts";
import type { Config } from "../../play/config.ts";
import { gearTable } from "../gear/table.ts";

function* checkGearPack(config: Config): Iterable<ConfigProblem> {
  const total = sum(Object.values(config.gearPack.rates));
  if (total !== MILLION) yield problem("rates_sum", ["gearPack", "rates"], { total: total / PPM_PER_PERCENT });
  if (!config.gearPack.onSale) return;
  for (const { grade, gearIds } of gearTable(config)) {
    if (gearIds.length === 0) yield problem("empty_pool", ["gearPack", "rates", grade]);
  }
}

/** A screen would promise a point or a skin that no hero can reach. */
function* checkReach({ growth, skins }: Config): Iterable<ConfigProblem> {
  const highest = {
    heroLevel: growth.levelCosts.length + 1,
    heroAffinity: growth.maxAffinity,
    battlesWon: Infinity,
    seasonPrize: Infinity,
  };
  for (const [list, max] of [
    ["pointLevels", highest.heroLevel],
    ["pointAffinities", highest.heroAffinity],
  ] as const) {
    for (const [index, mark] of growth[list].entries())
      if (mark > max) yield problem("too_big", ["growth", list, index], { max });
  }
  for (const [index, { requirement, retired }] of skins.entries()) {
    if (!requirement || retired) continue;
    const max = highest[requirement.feat];
    if (requirement.atLeast > max) yield problem("too_big", ["skins", index, "requirement", "atLeast"], { max });
  }
}

export const growthChecks: Check[] = [checkGearPack, checkReach];
