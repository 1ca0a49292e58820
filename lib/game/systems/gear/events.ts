import * as z from "zod/mini";
import { cardIdSchema, SIDES } from "../../engine/card.ts";

export const gearEvents = [
  z.object({ type: z.literal("gear.drawn"), gearId: z.string(), isNew: z.boolean() }),
  z.object({
    type: z.literal("gear.changed"),
    cardId: cardIdSchema,
    side: z.literal(SIDES),
    gearId: z.nullable(z.string()),
  }),
] as const;
