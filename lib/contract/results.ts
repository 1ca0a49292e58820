import * as z from "zod/mini";
import { cardIdSchema } from "../game/engine/card.ts";
import { count, integer } from "../game/kernel/schema.ts";
import type { BattleMode } from "../game/systems/battle/state.ts";

/** The server keeps battles for this long. */
export const MOST_DAYS = 365;
export const LISTED_DECKS = 12;
/** The player did not build the hands of these modes, so they are no deck of theirs. */
export const DEALT_MODES: BattleMode[] = ["dailyDraft"];

export const resultsQuerySchema = z.object({
  /** Today and the days before it. */
  days: z._default(z.pipe(z.coerce.number(), integer(1, MOST_DAYS)), 30),
  /** The caller's time zone in minutes east of UTC, which says where a day ends. */
  offset: z._default(z.pipe(z.coerce.number(), integer(-720, 840)), 0),
});
export type ResultsQuery = z.infer<typeof resultsQuerySchema>;

const outcomesSchema = z.object({ win: count, draw: count, loss: count, forfeit: count });
export type Outcomes = z.infer<typeof outcomesSchema>;

/** A day's rated battles in one format. A reset ends a step, so the next one's `before` is not this one's `rating`. */
export const ratingStepSchema = z.object({
  formatId: z.string(),
  day: z.int(),
  before: z.int(),
  rating: z.int(),
  battles: count,
});
export type RatingStep = z.infer<typeof ratingStepSchema>;

/** What a player's battles of a period come to, without practice and lessons. Days count from 1970. */
export const resultsSchema = z.object({
  firstDay: z.int(),
  lastDay: z.int(),
  /** The most played first. Every battle is in one. */
  formats: z.array(z.object({ formatId: z.string(), ...outcomesSchema.shape })),
  /** The most played few. A deck is its cards in any order, and lists them by id. */
  decks: z.array(z.object({ cardIds: z.array(cardIdSchema), ...outcomesSchema.shape })),
  /** Those that are not listed too. */
  deckCount: count,
  /** Of the battles with a dealt or drafted hand. */
  dealt: outcomesSchema,
  /** How many of the battles came with a guest's game. */
  carried: count,
  /** The oldest first. */
  ratings: z.array(ratingStepSchema),
});
export type Results = z.infer<typeof resultsSchema>;
