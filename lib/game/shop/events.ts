import * as z from "zod/mini";
import { cardIdSchema, raritySchema } from "../cards/card.ts";
import { count } from "../core/schema.ts";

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
] as const;
