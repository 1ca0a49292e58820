import { at, sum } from "./lists.ts";
import type { Stream } from "./random.ts";

export type Dice = Pick<Stream, "below">;

export function totalWeight(entries: readonly { weight: number }[]): number {
  return sum(entries.map((entry) => entry.weight));
}

/** One roll, over the total weight. */
export function pickWeighted<Entry extends { weight: number }>(entries: readonly Entry[], dice: Dice): Entry {
  let roll = dice.below(totalWeight(entries));
  let index = 0;
  while (roll >= at(entries, index).weight) roll -= at(entries, index++).weight;
  return at(entries, index);
}
