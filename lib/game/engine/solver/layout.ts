// Where the cards lie, changed in place as the search goes down and up. Who owns them is the search's business.
import { type Board, CELLS } from "../board.ts";
import { DECK_SIZE } from "../card.ts";
import * as masks from "./masks.ts";
import { CARDS, DUELS, HAND_CARDS, MEMORY } from "./memory.ts";
import { duelOf, FACT } from "./roster.ts";

const { around, facing, lowest, sizeOf } = masks;

// A cell keeps `cardAt`, `bonusAt` and `recordAt` from the last card on it, so only an occupied one's mean anything.
const { facts, direct, combo, marks, squareBonuses, boosts, cardAt, bonusAt, boostAt, recordAt, records } = MEMORY;
const {
  held: HELD,
  counters: COUNTERS,
  immune: IMMUNE,
  matchers: MATCHERS,
  combos: COMBOS,
  counterCells: COUNTER_CELLS,
} = FACT;

// The search asks most often what each card of a hand would flip on a square. One number, the square's "hits", answers
// for all five cards: each has four bits in it, spaced as the square's neighbours are on the board (3 before, 1 before,
// 1 after and 3 after), so that a shift turns them into a set of cells. Two cards interleave in a byte.
const NEIGHBOUR_BITS = 0b101_0101;
const BIT_OF_SIDE = [0, 4, 6, 2];
const SHIFTS = Uint8Array.of(0, 1, 8, 9, 16, 0, 1, 8, 9, 16);

// A card on a cell with a boost has a record of who beats it there. For each side that it can be attacked with, the
// record holds its share of either hand's hits and then the set of cards that beat it in a combo.
const RECORD = 16;
const COMBO_SETS = 8;
const KNOWN = 12;
const RECORDS_PER_BOOST = CARDS * CELLS.length * RECORD;
/** `recordAt` has room above and below the board, so that a look at a neighbour needs no test. */
const [ABOVE, LEFT, OWN, RIGHT, BELOW] = [0, 2, 3, 4, 6];

function workOut(start: number, defender: number, cell: number, boost: number): void {
  const bonus = boost + squareBonuses[defender * 9 + cell]!;
  for (let cells = around(cell); cells !== 0; cells &= cells - 1) {
    const from = lowest(cells);
    const side = facing(from, cell);
    for (let cards = facts[HELD]! | (1 << (HAND_CARDS + from)); cards !== 0; cards &= cards - 1) {
      const card = lowest(cards);
      const duel = duelOf(card, defender, side);
      const needed = bonus - squareBonuses[card * 9 + from]!;
      records[start + COMBO_SETS + side]! |= ((needed - combo[duel]!) >>> 31) << card;
      if (card >= HAND_CARDS) continue;
      const hand = Number(card >= DECK_SIZE);
      records[start + 2 * side + hand]! |= ((needed - direct[duel]!) >>> 31) << (SHIFTS[card]! + BIT_OF_SIDE[side]!);
    }
  }
  records[start + KNOWN] = 1;
}

function recordOf(card: number, cell: number, boost: number): number {
  const start = boost * RECORDS_PER_BOOST + (card * 9 + cell) * RECORD;
  if (records[start + KNOWN] === 0) workOut(start, card, cell, boost);
  return start;
}

function beside(cell: number, neighbour: number, word: number): number {
  return records[recordAt[cell + neighbour]! + word]!;
}

/** What each card of `turn`'s hand beats directly from `cell`. */
export function hitsAt(cell: number, turn: number): number {
  return (
    beside(cell, ABOVE, turn) |
    beside(cell, RIGHT, 2 + turn) |
    beside(cell, BELOW, 4 + turn) |
    beside(cell, LEFT, 6 + turn)
  );
}

/** The neighbours that the card on `from` beats in a combo. Records know only of attackers without a boost. */
function comboFrom(from: number): number {
  const card = cardAt[from]!;
  if (boostAt[from] !== 0) return boostedComboFrom(from, card);
  const near =
    ((beside(from, ABOVE, COMBO_SETS) >> card) & 1) |
    (((beside(from, RIGHT, COMBO_SETS + 1) >> card) & 1) << 4) |
    (((beside(from, BELOW, COMBO_SETS + 2) >> card) & 1) << 6) |
    (((beside(from, LEFT, COMBO_SETS + 3) >> card) & 1) << 2);
  return (near << from) >> 3;
}

function boostedComboFrom(from: number, card: number): number {
  let beaten = 0;
  for (let targets = around(from); targets !== 0; targets &= targets - 1) {
    const to = lowest(targets);
    const margin = combo[duelOf(card, cardAt[to]!, facing(from, to))]!;
    // The sign bit in place of a branch, which the processor could not predict.
    beaten |= ((bonusAt[to]! - bonusAt[from]! - margin) >>> 31) << to;
  }
  return beaten;
}

function chained(struck: number, enemies: number): number {
  let standing = enemies ^ struck;
  for (let attackers = struck; attackers !== 0; ) {
    const fallen = comboFrom(lowest(attackers)) & standing;
    standing ^= fallen;
    attackers = (attackers & (attackers - 1)) | fallen;
  }
  return enemies ^ standing;
}

/** The occupied `neighbours` that share a mark with another. */
function matched(card: number, cell: number, neighbours: number): number {
  let found = 0;
  for (let firsts = neighbours; (firsts & (firsts - 1)) !== 0; firsts &= firsts - 1) {
    const first = lowest(firsts);
    const one = duelOf(card, cardAt[first]!, facing(cell, first));
    for (let seconds = firsts & (firsts - 1); seconds !== 0; seconds &= seconds - 1) {
      const second = lowest(seconds);
      const other = duelOf(card, cardAt[second]!, facing(cell, second));
      for (let rule = 0; rule < marks.length; rule += DUELS)
        if (marks[rule + one] === marks[rule + other] && marks[rule + one] !== 0) found |= (1 << first) | (1 << second);
    }
  }
  return found;
}

/** The neighbours of `cell` that `card` takes without a combo. */
export function struckBy(card: number, cell: number, hits: number, enemies: number, empty: number): number {
  const beaten = (((hits >> SHIFTS[card]!) & NEIGHBOUR_BITS) << cell) >> 3;
  return (
    enemies & (((facts[MATCHERS]! >> card) & 1) === 0 ? beaten : beaten | matched(card, cell, around(cell) & ~empty))
  );
}

/**
 * The cells that change owner if `card` goes on `cell`, that cell included if it is countered. It needs no placing
 * first: a boost reaches only allies, and every card in a combo was the enemy's.
 */
export function flipsAfter(struck: number, card: number, cell: number, enemies: number): number {
  const flipped = struck !== 0 && facts[COMBOS] !== 0 ? chained(struck, enemies) : struck;
  const withstood = around(cell) & enemies & ~flipped & facts[COUNTER_CELLS]!;
  return withstood !== 0 && ((facts[IMMUNE]! >> card) & 1) === 0 ? flipped | (1 << cell) : flipped;
}

export function flipsBy(card: number, cell: number, hits: number, enemies: number, empty: number): number {
  return flipsAfter(struckBy(card, cell, hits, enemies, empty), card, cell, enemies);
}

/** The cards of `turn`'s hand, numbered from 0, that would beat `card` on `cell` directly from one of the `open` cells. */
export function threatsTo(card: number, cell: number, open: number, turn: number): number {
  const start = (card * 9 + cell) * RECORD + turn;
  const near = ((open & around(cell)) << 3) >> cell;
  const threats =
    (records[start]! * ((near >> 6) & 1)) |
    ((records[start + 2]! >> 4) * ((near >> 2) & 1)) |
    ((records[start + 4]! >> 6) * (near & 1)) |
    ((records[start + 6]! >> 2) * ((near >> 4) & 1));
  return (threats & 3) | ((threats >> 6) & 12) | ((threats >> 12) & 16);
}

/** The cards won by a move, less the placed one if it was countered. */
export function gainOf(flips: number, cell: number): number {
  return sizeOf(flips) - 2 * ((flips >> cell) & 1);
}

/** Nothing has to be taken back. A card that boosts also needs `boost`. */
export function put(card: number, cell: number): void {
  cardAt[cell] = card;
  bonusAt[cell] = squareBonuses[card * 9 + cell]!;
  recordAt[cell + OWN] = (card * 9 + cell) * RECORD;
  facts[COUNTER_CELLS] = (facts[COUNTER_CELLS]! & ~(1 << cell)) | (((facts[COUNTERS]! >> card) & 1) << cell);
}

/** Gives `card`'s boost to these cells, or takes it back for a `sign` of -1. */
export function boost(card: number, cells: number, sign: number): void {
  if (boosts[card] !== 0) raise(cells, sign * boosts[card]!);
}

function raise(cells: number, amount: number): void {
  for (let rest = cells; rest !== 0; rest &= rest - 1) {
    const cell = lowest(rest);
    boostAt[cell]! += amount;
    bonusAt[cell]! += amount;
    recordAt[cell + OWN] = recordOf(cardAt[cell]!, cell, boostAt[cell]!);
  }
}

/** After `loadRoster`. */
export function loadLayout(board: Board): void {
  for (const cell of CELLS) {
    if (board[cell]) put(HAND_CARDS + cell, cell);
    const cards = board[cell] ? 1 << (HAND_CARDS + cell) : facts[HELD]!;
    for (let rest = cards; rest !== 0; rest &= rest - 1) recordOf(lowest(rest), cell, 0);
  }
}
