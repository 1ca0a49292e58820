import type { Slices } from "../../kernel/slice.ts";
import type { Battle } from "../battle/state.ts";
import type { Clock } from "../wallet/daily.ts";
import { seasonRatingOf } from "./rating.ts";
import { rankedSlice } from "./state.ts";

export interface RatingFigures {
  /** What is at stake, or was. A stored result may hold only its change. */
  before?: number;
  /** Once the battle is over. */
  change?: number;
}

/** Nothing for an unrated battle. A finished one never looks at today's rating, which other battles have moved since. */
export function ratingFigures(
  player: { modes: Slices },
  { id, result, ruleset }: Battle,
  clock: Clock,
): RatingFigures | undefined {
  if (result?.rated) return { before: result.rated.rating - result.rated.change, change: result.rated.change };
  const { bout } = rankedSlice.read(player);
  if (bout?.battleId !== id) return undefined;
  if (result) return bout.change === null ? undefined : { change: bout.change };
  const seasonRating = seasonRatingOf(player, clock, ruleset?.formatId);
  return seasonRating?.seasonId === bout.seasonId ? { before: seasonRating.rating } : undefined;
}
