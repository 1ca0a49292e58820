import * as z from "zod/mini";
import { count, slug } from "../../kernel/schema.ts";
import { deckSchema } from "./deck.ts";
import { savedDeckSchema } from "./saved.ts";

export const deckEvents = [
  z.object({ type: z.literal("deck.changed"), cardIds: deckSchema, format: z.optional(slug) }),
  z.object({ type: z.literal("deck.saved"), index: count, cardIds: savedDeckSchema }),
] as const;
