import * as z from "zod/mini";
import { deckSchema } from "./deck.ts";

export const deckEvents = [z.object({ type: z.literal("deck.changed"), cardIds: deckSchema })] as const;
