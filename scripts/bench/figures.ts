import { at } from "../../lib/game/kernel/lists.ts";

export function median(numbers: number[]): number {
  const sorted = numbers.toSorted((a, b) => a - b);
  return (at(sorted, (sorted.length - 1) >> 1) + at(sorted, sorted.length >> 1)) / 2;
}

/** The smallest value that this share of the numbers do not exceed. */
export function percentile(numbers: number[], share: number): number {
  return at(
    numbers.toSorted((a, b) => a - b),
    Math.ceil(numbers.length * share) - 1,
  );
}
