import type * as z from "zod/mini";
import { type Check, type ConfigProblem, problem } from "../kernel/problem.ts";
import { type Config, configSchema } from "../play/config.ts";
import { MODES } from "../play/modes.ts";
import { checkFeatures } from "../systems/features/checks.ts";
import { growthChecks } from "../systems/growth/checks.ts";
import { checkBanners, checkPacks } from "../systems/shop/checks.ts";
import { checkLoops } from "./economy.ts";
import { checkFixed } from "./fixed.ts";
import { checkCaps } from "./gains.ts";
import { checkIds, checkStartingCards } from "./ids.ts";
import { checkReferences } from "./references.ts";

const CHECKS: Check[] = [
  checkIds,
  checkFixed,
  checkStartingCards,
  checkPacks,
  checkBanners,
  checkFeatures,
  checkCaps,
  checkLoops,
  checkReferences,
  ...growthChecks,
  ...MODES.flatMap(({ checks = [] }) => checks),
];

export type Checked = { config: Config; problems: [] } | { config?: undefined; problems: ConfigProblem[] };

export function shapeProblem(issue: z.core.$ZodIssue): ConfigProblem {
  const path = issue.path.map((key) => (typeof key === "number" ? key : String(key)));
  const isText = "origin" in issue && issue.origin === "string";
  if (issue.code === "too_small")
    return isText ? problem("required", path) : problem("too_small", path, { min: Number(issue.minimum) });
  if (issue.code === "too_big") return problem(isText ? "too_long" : "too_big", path, { max: Number(issue.maximum) });
  return problem("invalid", path);
}

/** Gives the config back only if it is fit to replace `live` at the moment `now`. */
export function checkConfig(input: unknown, live: Config, now: number): Checked {
  const parsed = configSchema.safeParse(input);
  if (!parsed.success) return { problems: parsed.error.issues.map(shapeProblem) };
  const problems = CHECKS.flatMap((check) => [...check(parsed.data, live, now)]);
  return problems.length > 0 ? { problems } : { config: parsed.data, problems: [] };
}
