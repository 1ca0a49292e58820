import type { Config } from "../config.ts";
import { FEATURE_NEEDS } from "../features.ts";
import { type ConfigProblem, problem } from "./problem.ts";

export function* checkFeatures({ features }: Config): Iterable<ConfigProblem> {
  for (const [feature, needs] of FEATURE_NEEDS) {
    if (features[feature] && !features[needs]) yield problem("dependency_off", ["features", feature], { needs });
  }
}
