import { totalWeight } from "../../../kernel/weighted.ts";
import type { Chance, Weighted } from "../../../systems/fairness/chance.ts";
import type { SlotSettings } from "./config.ts";
import { matchOf } from "./odds.ts";

export const SLOT_CHANCE_ID = "card_slot";

export function cardsOfLine(result: string): number[] {
  return result.split("-").map(Number);
}

/** Every line that the three reels can show, weighed by the ways to stop on it, in tiers by what it pays. */
export function slotChance({ slotSymbols, slotPairTimes, slotStakes }: SlotSettings): Chance {
  const lines = { triple: [] as Weighted[], pair: [] as Weighted[], none: [] as Weighted[] };
  for (const left of slotSymbols)
    for (const middle of slotSymbols)
      for (const right of slotSymbols) {
        const line = [left.cardId, middle.cardId, right.cardId];
        lines[matchOf(line)].push({ id: line.join("-"), weight: left.slotStops * middle.slotStops * right.slotStops });
      }
  const triples = slotSymbols.map(({ cardId, slotTripleTimes }, index) => ({
    id: `triple-${cardId}`,
    times: slotTripleTimes,
    results: lines.triple.slice(index, index + 1),
  }));
  const table = [
    ...triples,
    { id: "pair", times: slotPairTimes, results: lines.pair },
    { id: "none", times: 0, results: lines.none },
  ].map(({ id, times, results }) => ({ id, weight: totalWeight(results), times, results }));
  return { id: SLOT_CHANCE_ID, prices: slotStakes, table };
}
