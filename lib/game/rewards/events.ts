import * as z from "zod/mini";
import { cardIdSchema, raritySchema } from "../cards/card.ts";

export const rewardEvents = [
  z.object({ type: z.literal("card.awarded"), cardId: cardIdSchema, rarity: raritySchema, isNew: z.boolean() }),
  z.object({ type: z.literal("gear.awarded"), gearId: z.string() }),
] as const;
