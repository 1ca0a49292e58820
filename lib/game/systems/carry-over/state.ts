import * as z from "zod/mini";
import { count } from "../../kernel/schema.ts";
import { deckSchema } from "../deck/deck.ts";

/** What a player began with, kept until a guest's game has taken its place. */
export const welcomeSchema = z.object({ balance: count, cardIds: deckSchema });
export type Welcome = z.infer<typeof welcomeSchema>;
