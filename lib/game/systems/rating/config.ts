import * as z from "zod/mini";
import { instant, kind, localized, sns } from "../../kernel/fields.ts";
import { integer, slug } from "../../kernel/schema.ts";
import { LEVEL_COUNT, levelSchema } from "../battle/state.ts";
import { bundleLists } from "../bundle/config.ts";

const rating = integer(0, 10_000);

const tierSchema = z.strictObject({
  name: localized(20),
  fromRating: rating,
  /** Plays the decks that this tier meets. */
  aiLevel: levelSchema,
});
export type Tier = z.infer<typeof tierSchema>;

/** A season lasts until the next one starts. */
const seasonSchema = z.strictObject({
  id: slug,
  name: localized(40),
  startsAt: instant,
  /** With the lists, for all who were placed. An open-handed game can be played with an engine, so rank earns only skins. */
  seasonPay: sns(0),
  ...bundleLists,
  prizes: z.array(z.strictObject({ fromRating: rating, skinId: kind("skin", slug) })).check(z.maxLength(10)),
  retired: z.boolean(),
});
export type Season = z.infer<typeof seasonSchema>;

export const ratingSections = {
  ranked: z.strictObject({
    startingRating: rating,
    /** Rated battles in a season before a player is on the leaderboard. */
    placementBattles: integer(1, 50),
    ratingWindow: integer(0, 10_000),
    powerWindowPercent: integer(0, 100),
    /** What a computer of each level is rated. */
    levelRatings: z.array(rating).check(z.length(LEVEL_COUNT)),
    tiers: z.array(tierSchema).check(z.minLength(1), z.maxLength(20)),
  }),
  seasons: z.array(seasonSchema).check(z.maxLength(500)),
};
