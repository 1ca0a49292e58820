import type { Config } from "../../kernel/definition.ts";
import { bestOf } from "../../kernel/lists.ts";
import type { Slices } from "../../kernel/slice.ts";
import { CLASSIC_ID } from "../formats/ids.ts";
import type { Clock } from "../wallet/daily.ts";
import type { Season } from "./config.ts";
import { ladderOf, RATED_FORMATS } from "./ladders.ts";
import type { SeasonRating } from "./state.ts";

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

export function boardOfSeason(seasonId: string, formatId = CLASSIC_ID): string {
  return formatId === CLASSIC_ID ? `season.${seasonId}` : `${formatId}.season.${seasonId}`;
}

/** The player's rating, if its season is retired or a later one has begun. A clock that went back ends nothing. */
export function endedSeasonRating(player: { modes: Slices }, clock: Clock, formatId: string): SeasonRating | undefined {
  const { standing } = ladderOf(player, formatId);
  const own = scheduled(clock.config).find(({ id }) => id === standing?.seasonId);
  const goesOn = own && own.startsAt >= (currentSeason(clock)?.startsAt ?? 0);
  return standing && !goesOn ? standing : undefined;
}

export function hasSeasonEnded(player: { modes: Slices }, clock: Clock): boolean {
  return RATED_FORMATS.some((formatId) => endedSeasonRating(player, clock, formatId));
}
