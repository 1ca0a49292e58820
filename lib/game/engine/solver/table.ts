// Remembers positions by their whole key, so a collision costs time and never gives a wrong answer.
import { MEMORY, TABLE_BITS } from "./memory.ts";
import { FACT } from "./roster.ts";

/** `places` has a word for each hand, in which four bits for each card say where it lies. */
const { facts, entries, places, boostAt } = MEMORY;
const { boosters: BOOSTERS } = FACT;

const INDEX_SHIFT = 32 - TABLE_BITS;
const PLACE_BITS = 20;
const BOUND_BITS = 6;
/** Set in every stored key, so that a blank entry matches nothing. */
const IN_USE = 1 << 30;
const GOLDEN_RATIO = 0x9e3779b1 | 0;
const NOTHING_KNOWN = bounds(0, (1 << BOUND_BITS) - 1);

/** The mover ends with at least `floor` half points and at most `ceiling`. */
export function bounds(floor: number, ceiling: number): number {
  return floor | (ceiling << BOUND_BITS);
}

export function floorOf(known: number): number {
  return known & ((1 << BOUND_BITS) - 1);
}

export function ceilingOf(known: number): number {
  return known >> BOUND_BITS;
}

/** Notes that a card of `turn`'s hand was placed on `cell`, or was taken back from it. */
export function toggleKey(turn: number, card: number, cell: number): void {
  places[turn]! ^= (cell + 1) << (4 * (card - 5 * turn));
}

function headOf(turn: number, mine: number): number {
  return places[0]! | (((mine << 1) | turn) << PLACE_BITS) | IN_USE;
}

function boostsIn(row: number): number {
  return boostAt[3 * row]! | (boostAt[3 * row + 1]! << 10) | (boostAt[3 * row + 2]! << 20);
}

/** Where the present position belongs. An entry has two words, and three more if a card in hand boosts. */
export function entryOf(turn: number, mine: number): number {
  const hash = Math.imul(headOf(turn, mine), GOLDEN_RATIO);
  const index = Math.imul(hash ^ (hash >>> 15) ^ places[1]!, GOLDEN_RATIO) >>> INDEX_SHIFT;
  return index * (facts[BOOSTERS] === 0 ? 2 : 5);
}

export function recall(entry: number, turn: number, mine: number): number {
  const second = entries[entry + 1]!;
  if (entries[entry] !== headOf(turn, mine) || (second & ((1 << PLACE_BITS) - 1)) !== places[1]) return NOTHING_KNOWN;
  if (facts[BOOSTERS] !== 0)
    for (let row = 0; row < 3; row++) if (entries[entry + 2 + row] !== boostsIn(row)) return NOTHING_KNOWN;
  return second >>> PLACE_BITS;
}

export function remember(entry: number, turn: number, mine: number, known: number): void {
  entries[entry] = headOf(turn, mine);
  entries[entry + 1] = places[1]! | (known << PLACE_BITS);
  if (facts[BOOSTERS] !== 0) for (let row = 0; row < 3; row++) entries[entry + 2 + row] = boostsIn(row);
}
