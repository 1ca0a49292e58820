import * as z from "zod/mini";
import type { Draft } from "../../kernel/command.ts";
import type { PlayerState } from "../../kernel/definition.ts";
import { hasDuplicates } from "../../kernel/lists.ts";
import { slug } from "../../kernel/schema.ts";
import { slice } from "../../kernel/slice.ts";
import { CLASSIC_ID, STANDARD_ID } from "../formats/ids.ts";
import { deckSchema } from "./deck.ts";

export const distinctDeckSchema = deckSchema.check(z.refine((cardIds) => !hasDuplicates(cardIds)));

/** The deck that the player has built for each format but Classic, whose deck is the state's `deck`. */
export const decksSlice = slice("decks", z.object({ byFormat: z.record(slug, distinctDeckSchema) }), () => ({
  byFormat: {},
}));

export type DeckOwner = Pick<PlayerState, "deck" | "modes">;

/** Until a format has a deck of its own, it borrows Standard's, and Standard borrows Classic's. */
export function deckFor(player: DeckOwner, formatId: string): number[] {
  if (formatId === CLASSIC_ID) return player.deck;
  const { byFormat } = decksSlice.read(player);
  return byFormat[formatId] ?? byFormat[STANDARD_ID] ?? player.deck;
}

/** The format whose deck `deckFor` gives. */
export function deckLender(player: DeckOwner, formatId: string): string {
  const { byFormat } = decksSlice.read(player);
  return formatId === CLASSIC_ID ? formatId : ([formatId, STANDARD_ID].find((id) => byFormat[id]) ?? CLASSIC_ID);
}

export function storeDeck(draft: Draft, formatId: string, cardIds: number[]): void {
  if (formatId === CLASSIC_ID) draft.state.deck = cardIds;
  else decksSlice.edit(draft).byFormat[formatId] = cardIds;
  draft.events.push({ type: "deck.changed", cardIds, ...(formatId !== CLASSIC_ID && { format: formatId }) });
}
