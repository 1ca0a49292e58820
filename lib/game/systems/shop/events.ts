import * as z from "zod/mini";
import { cardIdSchema, raritySchema } from "../../engine/card.ts";
import { count } from "../../kernel/schema.ts";
import { pitySchema } from "./state.ts";

export const shopEvents = [
  z.object({
    type: z.literal("draw"),
    packId: z.string(),
    bannerId: z.nullable(z.string()),
    cardId: cardIdSchema,
    rarity: raritySchema,
    isNew: z.boolean(),
    raised: z.boolean(),
    // With the revealed server seed, these recompute the draw.
    nonce: count,
    pityBefore: count,
    tableHash: z.string(),
    seedHash: z.string(),
    clientSeed: z.string(),
  }),
  z.object({
    type: z.literal("seed.revealed"),
    seedNumber: count,
    seedHash: z.string(),
    serverSeed: z.string(),
    clientSeed: z.string(),
    // Where this seed left off, and so where the next one begins.
    nextNonce: count,
    // A receipt from before paid chances were logged has none.
    nextChanceNonce: z.optional(count),
    closingPity: pitySchema,
  }),
] as const;
