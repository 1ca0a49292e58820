import * as z from "zod/mini";
import { raritySchema } from "../../engine/card.ts";
import { instant, kind, localized, ppm, sns } from "../../kernel/fields.ts";
import { integer, slug } from "../../kernel/schema.ts";
import { cardReference } from "../cards/config.ts";

const rate = ppm(0);

export const packSchema = z.strictObject({
  id: slug,
  name: localized(40),
  price: sns(1),
  tenPrice: sns(1),
  rates: z.strictObject({ bronze: rate, silver: rate, gold: rate, platinum: rate, diamond: rate, legendary: rate }),
  /** At the latest on this draw, the pack gives `guarantee` or better. */
  pity: integer(1, 1000),
  guarantee: raritySchema,
  /** Draws a day for one player. */
  dailyLimit: z.nullable(integer(1, 100_000)),
  retired: z.boolean(),
});
export type Pack = z.infer<typeof packSchema>;

export const bannerSchema = z.strictObject({
  id: slug,
  title: localized(60),
  packId: kind("pack", z.string()),
  startsAt: instant,
  endsAt: z.nullable(instant),
  /** Each card takes exactly its share of every rarity that it can be drawn in. */
  featured: z.array(z.strictObject({ cardId: cardReference, share: ppm(1) })).check(z.minLength(1), z.maxLength(10)),
});
export type Banner = z.infer<typeof bannerSchema>;
