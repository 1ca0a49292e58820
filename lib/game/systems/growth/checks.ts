import type { Checks } from "../../kernel/checks.ts";
import type { Config } from "../../kernel/definition.ts";
import { type ConfigProblem, problem } from "../../kernel/problem.ts";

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

export const growthChecks: Checks = {
  problems: [checkReach],
};
