import type { Draft } from "../../kernel/command.ts";
import type { Slices } from "../../kernel/slice.ts";
import type { Outcome, Rated } from "../battle/state.ts";
import { CLASSIC_ID } from "../formats/ids.ts";
import type { Clock } from "../wallet/daily.ts";
import { closeSeason } from "./close-season.ts";
import { afterBattle } from "./glicko.ts";
import { editLadder, isRatedFormat, ladderOf, unlessClassic } from "./ladders.ts";
import { boardOfSeason, currentSeason, endedSeasonRating } from "./seasons.ts";
import { firstRating, type SeasonRating, type Strength } from "./state.ts";

/** Where a player stands in the running season. Nothing if none is running, or if the format is unrated. */
export function seasonRatingOf(
  player: { modes: Slices },
  clock: Clock,
  formatId = CLASSIC_ID,
): SeasonRating | undefined {
  if (!isRatedFormat(formatId)) return undefined;
  const { standing } = ladderOf(player, formatId);
  if (standing && !endedSeasonRating(player, clock, formatId)) return standing;
  const season = currentSeason(clock);
  if (!season) return undefined;
  return { seasonId: season.id, ...firstRating(clock.config.ranked.startingRating) };
}

/** A battle that began in a season that has since ended is not rated. */
export function rateBattle(
  draft: Draft,
  seasonId: string,
  against: Strength,
  outcome: Outcome,
  formatId = CLASSIC_ID,
): Rated | undefined {
  const before = seasonRatingOf(draft.state, draft, formatId);
  if (before?.seasonId !== seasonId) return undefined;
  closeSeason(draft);
  const standing = afterBattle(before, against, outcome);
  editLadder(draft, formatId).standing = standing;
  const change = standing.rating - before.rating;
  draft.events.push({ type: "rating.changed", seasonId, rating: standing.rating, change, ...unlessClassic(formatId) });
  if (standing.played >= draft.config.ranked.placementBattles)
    draft.events.push({ type: "board.scored", board: boardOfSeason(seasonId, formatId), score: standing.rating });
  return { rating: standing.rating, change };
}
