import { type ConfigProblem, problem } from "../../kernel/problem.ts";
import { DAY_MS } from "../../kernel/time.ts";
import type { Config } from "../../play/config.ts";
import type { Season } from "./config.ts";
import { currentSeason } from "./seasons.ts";

/** A start further back than this is a wrong month or year, and not a draft that waited. */
const MAX_DAYS_LATE = 7;

export function hasBegun({ retired, startsAt }: Season, now: number): boolean {
  return !retired && startsAt <= now;
}

/** The running season, and the one that `config` would end it with at once. */
export function takeover(config: Config, live: Config, now: number): { ended: Season; by: Season } | undefined {
  const [ended, by] = [currentSeason({ config: live, now }), currentSeason({ config, now })];
  return ended && by && by.id !== ended.id && by.startsAt > ended.startsAt ? { ended, by } : undefined;
}

export function* checkSeasons(config: Config, live: Config, now: number): Iterable<ConfigProblem> {
  const { seasons } = config;
  for (const [index, { id, startsAt, retired }] of seasons.entries()) {
    const path = ["seasons", index, "startsAt"];
    const twin = seasons.slice(0, index).find((other) => !other.retired && other.startsAt === startsAt);
    if (twin && !retired) yield problem("same_start", path, { id: twin.id });
    // Players' ratings belong to it already.
    const begun = live.seasons.find((season) => season.id === id && hasBegun(season, now));
    if (begun && begun.startsAt !== startsAt) yield problem("season_begun", path);
    if (begun && retired) yield problem("season_begun", ["seasons", index, "retired"]);
  }
  const sudden = takeover(config, live, now);
  if (sudden && now - sudden.by.startsAt > MAX_DAYS_LATE * DAY_MS) {
    const path = ["seasons", seasons.indexOf(sudden.by), "startsAt"];
    yield problem("season_backdated", path, { id: sudden.ended.id, days: MAX_DAYS_LATE });
  }
}
