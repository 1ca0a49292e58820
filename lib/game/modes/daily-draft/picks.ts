import { DECK_SIZE } from "../../engine/card.ts";
import type { Fighter } from "../../systems/cards/catalogue.ts";
import { printedHand } from "../../systems/formats/deal.ts";
import type { DraftTerms, DraftTry, OfferedCard } from "./state.ts";
import { costOfPicks } from "./status.ts";

/** The most that the next pick may cost. It keeps the reserve for each later one, so a deck can always be finished. */
export function mostToSpend(attempt: Pick<DraftTry, "terms" | "picks">): number {
  const { format, reserve } = attempt.terms;
  return (format.costCap ?? Infinity) - costOfPicks(attempt) - reserve * (DECK_SIZE - 1 - attempt.picks.length);
}

/** These cards as they play together, with their trait. */
export function draftedHand({ format, traits }: DraftTerms, picks: OfferedCard[]): Fighter[] {
  // Dealing reads no name.
  const cards = picks.map((card) => ({ ...card, name: format.name, retired: false }));
  return printedHand(
    { cards, cardCosts: [], traits },
    format,
    picks.map(({ id }) => id),
  );
}
