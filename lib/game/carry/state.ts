import * as z from "zod/mini";
import { count } from "../core/schema.ts";
import { deckSchema } from "../deck/deck.ts";

/** What a player began with, kept for as long as a guest's game may still take its place. */
export const welcomeSchema = z.object({ balance: count, cardIds: deckSchema });
export type Welcome = z.infer<typeof welcomeSchema>;
