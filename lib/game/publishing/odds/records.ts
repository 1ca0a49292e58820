import * as z from "zod/mini";
import { cardIdSchema, raritySchema } from "../../engine/card.ts";
import { count } from "../../kernel/schema.ts";
import { chanceRollSchema } from "../../systems/fairness/events.ts";
import { pitySchema } from "../../systems/shop/state.ts";

/** A draw as the server logged it. */
export const loggedDrawSchema = z.object({
  nonce: count,
  at: z.int(),
  packId: z.string(),
  bannerId: z.nullable(z.string()),
  cardId: cardIdSchema,
  rarity: raritySchema,
  raised: z.boolean(),
  pityBefore: count,
  tableHash: z.string(),
  seedHash: z.string(),
  clientSeed: z.string(),
  configVersion: z.int(),
});
export type LoggedDraw = z.infer<typeof loggedDrawSchema>;

/** A paid chance as the server logged it. Its client seed is the one that goes with `seedHash`. */
export const loggedChanceSchema = z.object({ ...chanceRollSchema.shape, at: z.int(), configVersion: z.int() });
export type LoggedChance = z.infer<typeof loggedChanceSchema>;

/** A retired seed. It made the draws from `firstNonce` up to, but not including, `nextNonce`, and the chances likewise. */
export const revealedSeedSchema = z.object({
  seedNumber: count,
  revealedAt: z.int(),
  seedHash: z.string(),
  serverSeed: z.string(),
  clientSeed: z.string(),
  firstNonce: count,
  nextNonce: count,
  firstChanceNonce: count,
  nextChanceNonce: count,
  openingPity: pitySchema,
  closingPity: pitySchema,
  /** What a guest's game added to the counters under this seed, just before the draw with this nonce. */
  carriedPity: z.optional(z.object({ nonce: count, added: pitySchema })),
});
export type RevealedSeed = z.infer<typeof revealedSeedSchema>;

/** When players had a config version. `liveUntil` is the next one's start, and null while there is none. */
export const publishedSpanSchema = z.object({ liveFrom: z.int(), liveUntil: z.nullable(z.int()) });
export type PublishedSpan = z.infer<typeof publishedSpanSchema>;
