import * as z from "zod/mini";
import type { PlayerState } from "../../kernel/definition.ts";
import { slug } from "../../kernel/schema.ts";
import { slice } from "../../kernel/slice.ts";
import { CLASSIC_ID, STANDARD_ID } from "../formats/ids.ts";
import { deckSchema } from "./deck.ts";

/** The deck that the player has built for each format but Classic, whose deck is the state's `deck`. */
export const decksSlice = slice("decks", z.object({ byFormat: z.record(slug, deckSchema) }), () => ({ byFormat: {} }));

export type DeckOwner = Pick<PlayerState, "deck" | "modes">;

/** Until a format has a deck of its own, it borrows Standard's, and Standard borrows Classic's. */
export function deckFor(player: DeckOwner, formatId: string): number[] {
  if (formatId === CLASSIC_ID) return player.deck;
  const { byFormat } = decksSlice.read(player);
  return byFormat[formatId] ?? byFormat[STANDARD_ID] ?? player.deck;
}
