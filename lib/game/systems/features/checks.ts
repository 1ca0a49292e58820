import { type ConfigProblem, problem } from "../../kernel/problem.ts";
import type { Config } from "../../play/config.ts";
import { FEATURE_NEEDS } from "./config.ts";

export function* checkFeatures({ features }: Config): Iterable<ConfigProblem> {
  for (const [feature, needs] of FEATURE_NEEDS) {
    if (features[feature] && !features[needs]) yield problem("dependency_off", ["features", feature], { needs });
  }
}
