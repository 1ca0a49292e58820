import type { Checks } from "../../kernel/checks.ts";
import type { Config } from "../../kernel/definition.ts";
import { type ConfigProblem, problem } from "../../kernel/problem.ts";
import { FEATURE_NEEDS } from "./config.ts";

function* checkFeatures({ features }: Config): Iterable<ConfigProblem> {
  for (const [feature, needs] of FEATURE_NEEDS) {
    if (features[feature] && !features[needs]) yield problem("dependency_off", ["features", feature], { needs });
  }
}

export const featuresChecks: Checks = {
  problems: [checkFeatures],
};
