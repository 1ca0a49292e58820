import { type Slices, unlessDamaged } from "../../kernel/slice.ts";
import { RATED_FORMATS } from "../rating/ladders.ts";
import { seasonRatingOf } from "../rating/rating.ts";
import type { SeasonRating } from "../rating/state.ts";
import type { Clock } from "../wallet/daily.ts";

export type Ratings = Record<string, Pick<SeasonRating, "rating" | "played">>;

/** What friends compare: a player's rating in each format in which they have played a rated battle this season. */
export function seasonRatings(player: { modes: Slices }, clock: Clock): Ratings {
  const ratings: Ratings = {};
  for (const formatId of RATED_FORMATS) {
    const { rating = 0, played = 0 } = unlessDamaged(() => seasonRatingOf(player, clock, formatId)) ?? {};
    if (played > 0) ratings[formatId] = { rating, played };
  }
  return ratings;
}
