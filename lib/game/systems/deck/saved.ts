import * as z from "zod/mini";
import { deckSchema } from "./deck.ts";

export const SAVED_DECKS = 3;

/** A copy of a deck to come back to, or null in a free place. */
export const savedDeckSchema = z.nullable(deckSchema);
export type SavedDeck = z.infer<typeof savedDeckSchema>;

export const savedDecksSchema = z.array(savedDeckSchema).check(z.length(SAVED_DECKS));

export function newSavedDecks(): SavedDeck[] {
  return Array.from({ length: SAVED_DECKS }, () => null);
}
