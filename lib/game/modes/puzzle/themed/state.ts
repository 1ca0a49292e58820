import * as z from "zod/mini";
import type { Config } from "../../../kernel/definition.ts";
import { SEED_RANGE } from "../../../kernel/fast-random.ts";
import { count, integer } from "../../../kernel/schema.ts";
import { slice } from "../../../kernel/slice.ts";
import { firstRating, type GlickoRating, glickoRatingSchema } from "../../../systems/rating/state.ts";

export const RATING_DAYS_KEPT = 40;
export const ticketSeed = integer(0, SEED_RANGE - 1);

/** Decides a theme's waiting puzzle, which only an answer replaces. `aim` is the rating that it should have. */
const ticketSchema = z.object({ seed: ticketSeed, aim: count, tried: count, solved: count });
export type Ticket = z.infer<typeof ticketSchema>;

const progressSchema = z.object({
  /** Null before the first answer. */
  standing: z.nullable(glickoRatingSchema),
  /** The rating at the end of each of the last days played, the oldest first. */
  history: z.array(z.object({ day: count, rating: count })).check(z.maxLength(RATING_DAYS_KEPT)),
  themes: z.record(z.string(), ticketSchema),
});
export type ThemedProgress = z.infer<typeof progressSchema>;

export const themedSlice = slice("themedPuzzles", progressSchema, () => ({ standing: null, history: [], themes: {} }));

export function puzzleRatingOf({ standing }: ThemedProgress, { themedPuzzles }: Config): GlickoRating {
  return standing ?? firstRating(themedPuzzles.startingRating);
}
