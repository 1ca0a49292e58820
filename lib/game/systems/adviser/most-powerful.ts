import { DECK_SIZE } from "../../engine/card.ts";
import { bestOf, sum } from "../../kernel/lists.ts";
import { type DeckPick, fitsFor } from "./candidates.ts";
import type { PracticeGround } from "./practice-ground.ts";

/** The deck with the most power that fits, which is the one that a player would build by adding up numbers. */
export function mostPowerfulDeck(
  ground: PracticeGround,
  picks: DeckPick[],
  powerOf: (cardId: number) => number,
): DeckPick[] | undefined {
  const { costCap, noTraitAllowance } = ground.format;
  const powerOfDeck = (deck: DeckPick[]): number => sum(deck.map(({ cardId }) => powerOf(cardId)));
  // For each number of cards and each total cost, the strongest such cards so far.
  let strongest = new Map<string, DeckPick[]>([["", []]]);
  for (const pick of picks) {
    const next = new Map(strongest);
    for (const deck of strongest.values()) {
      const grown = [...deck, pick];
      const cost = costCap === null ? 0 : sum(grown.map((each) => each.cost));
      if (grown.length > DECK_SIZE || cost > (costCap ?? 0) + noTraitAllowance) continue;
      const key = `${grown.length} ${cost}`;
      if (powerOfDeck(grown) > powerOfDeck(next.get(key) ?? [])) next.set(key, grown);
    }
    strongest = next;
  }
  const full = [...strongest.values()].filter((deck) => deck.length === DECK_SIZE);
  return bestOf(full.filter(fitsFor(ground, "any")), powerOfDeck)[0];
}
