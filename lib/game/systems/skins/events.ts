import * as z from "zod/mini";
import { cardIdSchema } from "../../engine/card.ts";

export const skinsEvents = [
  z.object({ type: z.literal("skin.unlocked"), skinId: z.string() }),
  z.object({ type: z.literal("skin.worn"), cardId: cardIdSchema, skinId: z.nullable(z.string()) }),
] as const;
