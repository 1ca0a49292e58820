import { hmac } from "@noble/hashes/hmac.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, createView, utf8ToBytes } from "@noble/hashes/utils.js";
import { at } from "./lists.ts";

export interface Stream {
  /** An unbiased integer from 0 up to, but not including, `bound` (at most 2^32). */
  below(bound: number): number;
  pick<T>(items: readonly T[]): T;
  /** 32 bytes as hex, fit to seed other streams. */
  seed(): string;
}

/** Opens a stream by name. The same name gives the same numbers, whatever other streams were read. */
export type Random = (name: string) => Stream;

const WORD_RANGE = 2 ** 32;

/** Block `index` of a stream is HMAC-SHA-256(seed, `name:index`); a number is a block's first four bytes. */
export function createRandom(seed: string): Random {
  const key = utf8ToBytes(seed);
  return (name) => {
    let index = 0;
    const nextBlock = (): Uint8Array => hmac(sha256, key, utf8ToBytes(`${name}:${index++}`));
    const below = (bound: number): number => {
      if (!Number.isInteger(bound) || bound < 1 || bound > WORD_RANGE) throw new RangeError(`Bad bound ${bound}`);
      // Words past the last whole multiple of the bound would favour low numbers.
      const limit = WORD_RANGE - (WORD_RANGE % bound);
      for (;;) {
        const word = createView(nextBlock()).getUint32(0);
        if (word < limit) return word % bound;
      }
    };
    return { below, pick: (items) => at(items, below(items.length)), seed: () => bytesToHex(nextBlock()) };
  };
}
