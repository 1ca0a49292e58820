import * as z from "zod/mini";
import { count, integer, slug } from "../../kernel/schema.ts";
import { slice } from "../../kernel/slice.ts";

export const SEASONS_KEPT = 12;
/** Below Glicko-2's usual 350, so that one early result moves a rating by less than a tier. */
export const FIRST_DEVIATION = 160;
const FIRST_VOLATILITY = 60_000;

export const strengthSchema = z.object({ rating: integer(0, 100_000), deviation: integer(1, 350) });
/** A Glicko-2 rating, and how unsure it is. */
export type Strength = z.infer<typeof strengthSchema>;

export const glickoRatingSchema = z.object({
  ...strengthSchema.shape,
  /** In parts per million. */
  volatility: integer(1, 1_000_000),
  played: count,
});
export type GlickoRating = z.infer<typeof glickoRatingSchema>;

export function firstRating(rating: number): GlickoRating {
  return { rating, deviation: FIRST_DEVIATION, volatility: FIRST_VOLATILITY, played: 0 };
}

const seasonRatingSchema = z.object({ seasonId: slug, ...glickoRatingSchema.shape });
export type SeasonRating = z.infer<typeof seasonRatingSchema>;

/** A player's rating in one format. */
const ladderSchema = z.object({
  /** Null before a season's first rated battle. */
  standing: z.nullable(seasonRatingSchema),
  /** Seasons that have been paid, the latest first. */
  past: z
    .array(z.pick(seasonRatingSchema, { seasonId: true, rating: true, played: true }))
    .check(z.maxLength(SEASONS_KEPT)),
});
export type Ladder = z.infer<typeof ladderSchema>;

/** Its own `standing` and `past` are Classic's. */
const rankedSchema = z.object({
  ...ladderSchema.shape,
  standard: z.optional(ladderSchema),
  /** The last rated battle against the AI: what it is rated against and, once over, what it changed. */
  bout: z.nullable(z.object({ battleId: count, seasonId: slug, against: strengthSchema, change: z.nullable(z.int()) })),
});

export const rankedSlice = slice("ranked", rankedSchema, () => ({ standing: null, past: [], bout: null }));
