import { type Checks, daily, unretired } from "../../kernel/checks.ts";
import type { Config } from "../../kernel/definition.ts";
import { type ConfigProblem, problem } from "../../kernel/problem.ts";
import { DAY_MS } from "../../kernel/time.ts";
import { bundleWorth } from "../bundle/worth.ts";
import type { Season } from "./config.ts";
import { currentSeason } from "./seasons.ts";

/** A start further back than this is a wrong month or year, and not a draft that waited. */
const MAX_DAYS_LATE = 7;

function hasBegun({ retired, startsAt }: Season, now: number): boolean {
  return !retired && startsAt <= now;
}

/** The running season, and the one that `config` would end it with at once. */
function takeover(config: Config, published: Config, now: number): { ended: Season; by: Season } | undefined {
  const [ended, by] = [currentSeason({ config: published, now }), currentSeason({ config, now })];
  return ended && by && by.id !== ended.id && by.startsAt > ended.startsAt ? { ended, by } : undefined;
}

function* checkSeasons(config: Config, published: Config, now: number): Iterable<ConfigProblem> {
  const { seasons } = config;
  for (const [index, { id, startsAt, retired }] of seasons.entries()) {
    const path = ["seasons", index, "startsAt"];
    const twin = seasons.slice(0, index).find((other) => !other.retired && other.startsAt === startsAt);
    if (twin && !retired) yield problem("same_start", path, { id: twin.id });
    // Players' ratings belong to it already.
    const begun = published.seasons.find((season) => season.id === id && hasBegun(season, now));
    if (begun && begun.startsAt !== startsAt) yield problem("season_begun", path);
    if (begun && retired) yield problem("season_begun", ["seasons", index, "retired"]);
  }
  const sudden = takeover(config, published, now);
  if (sudden && now - sudden.by.startsAt > MAX_DAYS_LATE * DAY_MS) {
    const path = ["seasons", seasons.indexOf(sudden.by), "startsAt"];
    yield problem("season_backdated", path, { id: sudden.ended.id, days: MAX_DAYS_LATE });
  }
}

/** No season ends or begins. Only the running one takes back its old rewards, which nobody has been paid yet. */
function seasonAfter(wanted: Season, published: Config, now: number): Season {
  const own = published.seasons.find(({ id }) => id === wanted.id) ?? wanted;
  if (own === currentSeason({ config: published, now })) return { ...wanted, startsAt: own.startsAt, retired: false };
  return hasBegun(own, now) || hasBegun(wanted, now) ? own : wanted;
}

function* warnings(config: Config, published: Config, now: number): Iterable<ConfigProblem> {
  const sudden = takeover(config, published, now);
  if (!sudden) return;
  yield problem("season_ends_now", ["seasons", config.seasons.indexOf(sudden.by), "startsAt"], { id: sudden.ended.id });
}

export const ratingChecks: Checks = {
  problems: [checkSeasons],
  warnings,
  gains: (config) => [
    daily(
      "season",
      ["seasons"],
      Math.max(
        0,
        ...unretired(config.seasons).map((season) => bundleWorth(config, { ...season, sns: season.seasonPay })),
      ),
    ),
  ],
  rollBack: (old, published, now) => ({ seasons: old.seasons.map((season) => seasonAfter(season, published, now)) }),
};
