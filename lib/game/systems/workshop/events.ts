import * as z from "zod/mini";
import { cardIdSchema, raritySchema } from "../../engine/card.ts";
import { count } from "../../kernel/schema.ts";
import { collectionSchema } from "../collection/collection.ts";

export const workshopEvents = [
  z.object({ type: z.literal("cards.dismantled"), cards: collectionSchema, count, pay: count }),
  z.object({
    type: z.literal("cards.fused"),
    /** The three that went in. The other fields describe the card that came out. */
    from: z.object({ rarity: raritySchema, cardIds: z.array(cardIdSchema) }),
    cardId: cardIdSchema,
    rarity: raritySchema,
    isNew: z.boolean(),
  }),
  z.object({ type: z.literal("card.locked"), cardId: cardIdSchema, locked: z.boolean() }),
] as const;
