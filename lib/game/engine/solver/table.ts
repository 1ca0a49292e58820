import { FREE_KEY_BIT, KEY_WORDS } from "./layout.ts";

/** The key, then one word for what is known. */
const ENTRY_WORDS = KEY_WORDS + 1;
/** Small enough to stay in the processor's cache. A larger table saves few nodes. */
const MOST_INDEX_BITS = 14;
/** Set in every stored key, so that a blank entry matches nothing. */
const IN_USE = 1 << 30;
const GOLDEN_RATIO = 0x9e3779b1 | 0;

const NOTHING_KNOWN = pack(0, 255);

/** The mover's score is at least `floor` and at most `ceiling`. A byte each. */
export function pack(floor: number, ceiling: number): number {
  return floor | (ceiling << 8);
}

export function floorOf(known: number): number {
  return known & 255;
}

export function ceilingOf(known: number): number {
  return known >> 8;
}

/** Remembers positions by their whole key, so a collision costs time and never gives a wrong answer. */
export class TranspositionTable {
  private readonly entries: Int32Array;
  private readonly shift: number;

  /** `key` is the layout's, which changes as the search goes. */
  constructor(
    private readonly key: Int32Array,
    emptyCells: number,
  ) {
    const bits = Math.min(MOST_INDEX_BITS, 2 * emptyCells);
    this.entries = new Int32Array(ENTRY_WORDS << bits);
    this.shift = 32 - bits;
  }

  read(turn: number, mine: number): number {
    const { entries, key } = this;
    const head = this.head(turn, mine);
    const start = this.startOf(head);
    if (entries[start] !== head) return NOTHING_KNOWN;
    for (let word = 1; word < KEY_WORDS; word++) if (entries[start + word] !== key[word]) return NOTHING_KNOWN;
    return entries[start + KEY_WORDS] ?? NOTHING_KNOWN;
  }

  write(turn: number, mine: number, known: number): void {
    const { entries, key } = this;
    const head = this.head(turn, mine);
    const start = this.startOf(head);
    entries[start] = head;
    for (let word = 1; word < KEY_WORDS; word++) entries[start + word] = key[word] ?? 0;
    entries[start + KEY_WORDS] = known;
  }

  private head(turn: number, mine: number): number {
    return (this.key[0] ?? 0) | (((mine << 1) | turn) << FREE_KEY_BIT) | IN_USE;
  }

  private startOf(head: number): number {
    let hash = Math.imul(head, GOLDEN_RATIO);
    for (let word = 1; word < KEY_WORDS; word++) {
      hash = Math.imul(hash ^ (hash >>> 15) ^ (this.key[word] ?? 0), GOLDEN_RATIO);
    }
    return (hash >>> this.shift) * ENTRY_WORDS;
  }
}
