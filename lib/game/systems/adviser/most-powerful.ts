import { bestOf } from "../../kernel/lists.ts";
import { closestDecks } from "../deck/closest.ts";
import { tallyDeck } from "../formats/costs.ts";
import type { DeckPick } from "./candidates.ts";
import type { PracticeGround } from "./practice-ground.ts";

/** The deck with the most power that fits, which is the one that a player would build by adding up numbers. */
export function mostPowerfulDeck(
  { config, format }: PracticeGround,
  picks: DeckPick[],
  powerOf: (cardId: number) => number,
): DeckPick[] | undefined {
  const powers = new Map(picks.map(({ cardId }) => [cardId, powerOf(cardId)]));
  const fitting = closestDecks(config, format, powers).filter(({ cardIds }) => tallyDeck(config, format, cardIds).fits);
  const [strongest] = bestOf(fitting, ({ power }) => power);
  return strongest && picks.filter(({ cardId }) => strongest.cardIds.includes(cardId));
}
