import glicko2 from "glicko2-lite";
import type { Draft } from "../../kernel/command.ts";
import { clamp } from "../../kernel/lists.ts";
import { MILLION } from "../../kernel/schema.ts";
import type { Slices } from "../../kernel/slice.ts";
import type { Outcome, Rated } from "../battle/state.ts";
import { CLASSIC_ID } from "../formats/ids.ts";
import type { Clock } from "../wallet/daily.ts";
import { closeSeason } from "./close-season.ts";
import { editLadder, isRatedFormat, ladderOf, unlessClassic } from "./ladders.ts";
import { boardOfSeason, currentSeason, endedSeasonRating } from "./seasons.ts";
import type { SeasonRating, Strength } from "./state.ts";

const SCORES = { win: 1, draw: 0.5, loss: 0, forfeit: 0 };
/** Below Glicko-2's usual 350, so that one early result moves a rating by less than a tier. */
const FIRST_DEVIATION = 160;
const LEAST_DEVIATION = 50;
const FIRST_VOLATILITY = 60_000;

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
  const rating = clock.config.ranked.startingRating;
  return { seasonId: season.id, rating, deviation: FIRST_DEVIATION, volatility: FIRST_VOLATILITY, played: 0 };
}

/** One battle is one rating period. Rounding keeps every JavaScript engine at the same numbers. */
export function afterBattle(before: SeasonRating, against: Strength, outcome: Outcome): SeasonRating {
  const { rating, rd, vol } = glicko2(before.rating, before.deviation, before.volatility / MILLION, [
    [against.rating, against.deviation, SCORES[outcome]],
  ]);
  return {
    seasonId: before.seasonId,
    rating: Math.max(Math.round(rating), 0),
    deviation: clamp(Math.round(rd), LEAST_DEVIATION, FIRST_DEVIATION),
    volatility: Math.round(vol * MILLION),
    played: before.played + 1,
  };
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
