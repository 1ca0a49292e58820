import { at } from "./lists.ts";

export const SEED_RANGE = 2 ** 32;

/** For simulations over a public seed. Its numbers are easy to predict, so secrets come from `Random`. */
export interface FastRandom {
  /** An unbiased integer from 0 up to, but not including, `bound` (at most 2^32). */
  below(bound: number): number;
  /** Both ends included. */
  between(least: number, most: number): number;
  pick<T>(items: readonly T[]): T;
  /** A seed that goes on from here, for a snapshot. */
  state(): number;
}

/** Mulberry32: only 32-bit integer operations, so every JavaScript engine agrees. */
export function fastRandom(seed: number): FastRandom {
  let state = seed >>> 0;
  function nextWord(): number {
    state = (state + 0x6d2b79f5) >>> 0;
    let word = Math.imul(state ^ (state >>> 15), state | 1);
    word ^= word + Math.imul(word ^ (word >>> 7), word | 61);
    return (word ^ (word >>> 14)) >>> 0;
  }
  const below = (bound: number): number => unbiasedBelow(bound, nextWord);
  return {
    below,
    between: (least, most) => least + below(most - least + 1),
    pick: (items) => at(items, below(items.length)),
    state: () => state,
  };
}

function unbiasedBelow(bound: number, nextWord: () => number): number {
  if (!(bound >= 1 && bound <= SEED_RANGE)) throw new RangeError(`Bad bound ${bound}`);
  let word = nextWord();
  while (word >= SEED_RANGE - (SEED_RANGE % bound)) word = nextWord();
  return word % bound;
}

/** Every order is equally likely. Takes a `Stream` as well. */
export function shuffled<T>(items: readonly T[], dice: Pick<FastRandom, "below">): T[] {
  const order: T[] = [];
  for (const item of items) order.splice(dice.below(order.length + 1), 0, item);
  return order;
}
