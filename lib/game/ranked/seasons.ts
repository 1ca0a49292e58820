import { bestOf } from "../core/lists.ts";
import type { Clock } from "../wallet/daily.ts";
import type { Season } from "./config.ts";

/** Nothing before the first season starts, and battles are then unrated. */
export function currentSeason({ config, now }: Clock): Season | undefined {
  const started = config.seasons.filter(({ startsAt, retired }) => !retired && startsAt <= now);
  return bestOf(started, ({ startsAt }) => startsAt)[0];
}
