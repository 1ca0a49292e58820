import type { Config } from "../../kernel/definition.ts";
import { bestOf } from "../../kernel/lists.ts";
import type { Slices } from "../../kernel/slice.ts";
import type { Clock } from "../wallet/daily.ts";
import type { Season } from "./config.ts";
import { rankedSlice, type SeasonRating } from "./state.ts";

function scheduled({ seasons }: Config): Season[] {
  return seasons.filter(({ retired }) => !retired);
}

/** Nothing before the first season starts, and battles are then unrated. */
export function currentSeason({ config, now }: Clock): Season | undefined {
  const started = scheduled(config).filter(({ startsAt }) => startsAt <= now);
  return bestOf(started, ({ startsAt }) => startsAt)[0];
}

export function nextSeason({ config, now }: Clock): Season | undefined {
  const coming = scheduled(config).filter(({ startsAt }) => startsAt > now);
  return bestOf(coming, ({ startsAt }) => -startsAt)[0];
}

export function boardOfSeason(seasonId: string): string {
  return `season.${seasonId}`;
}

/** The player's standing, if its season is retired or a later one has begun. A clock that went back ends nothing. */
export function endedSeasonRating(player: { modes: Slices }, clock: Clock): SeasonRating | undefined {
  const { standing } = rankedSlice.read(player);
  const own = scheduled(clock.config).find(({ id }) => id === standing?.seasonId);
  const goesOn = own && own.startsAt >= (currentSeason(clock)?.startsAt ?? 0);
  return standing && !goesOn ? standing : undefined;
}
