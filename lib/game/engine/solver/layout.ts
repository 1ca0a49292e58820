import { CELLS, emptyCells } from "../board.ts";
import type { Position } from "../position.ts";
import { around, facing, lowest, maskOf, sizeOf } from "./masks.ts";
import { duel, HAND_CARDS, HAND_SIZE, type Roster } from "./roster.ts";

/** Two words for the cards placed, and three for the cells that each of them boosted. */
export const KEY_WORDS = 5;
/** The first word's bits from here up are free for the owners and the turn. */
export const FREE_KEY_BIT = 20;

/** Where the cards lie, changed in place as the search goes down and up. Who owns them is the search's business. */
export class Layout {
  empty: number;
  /** The cards still in either hand. */
  held: number;
  /** Spells out everything that has changed since the search began. It is no hash: equal keys are equal layouts. */
  readonly key = new Int32Array(KEY_WORDS);
  private readonly cardAt = Int32Array.from(CELLS, (cell) => HAND_CARDS + cell);
  private readonly boostAt = new Int32Array(CELLS.length);
  private counterCells: number;

  constructor(
    { board, hands }: Position,
    readonly roster: Roster,
  ) {
    this.empty = maskOf(emptyCells(board));
    this.held = maskOf(
      hands.flatMap((hand, owner) => hand.flatMap((card, index) => (card ? [owner * HAND_SIZE + index] : []))),
    );
    this.counterCells = roster.counters >> HAND_CARDS;
  }

  handOf(owner: number): number {
    return this.held & (((1 << HAND_SIZE) - 1) << (owner * HAND_SIZE));
  }

  /**
   * The cells that change owner if `card` goes on `cell`, that cell included if it is countered. It needs no
   * placing first: a boost reaches only allies, and every card in a combo was the enemy's.
   */
  flips(card: number, cell: number, enemies: number): number {
    if ((around(cell) & enemies) === 0) return 0;
    const { direct, combo, immune } = this.roster;
    let flipped = this.beaten(direct, card, cell, enemies);
    for (let attackers = flipped; attackers !== 0; ) {
      const from = lowest(attackers);
      const fallen = this.beaten(combo, this.cardAt[from] ?? 0, from, enemies & ~flipped);
      flipped |= fallen;
      attackers = (attackers & (attackers - 1)) | fallen;
    }
    const countered = (around(cell) & enemies & ~flipped & this.counterCells) !== 0 && (immune & (1 << card)) === 0;
    return countered ? flipped | (1 << cell) : flipped;
  }

  /**
   * Without combos or counters: the most that `hand` can take in `moves` moves, of the cards on `victims` and of
   * `arrivals` more that are yet to be placed.
   */
  mostTaken(hand: number, moves: number, victims: number, arrivals: number): number {
    const { cardAt, empty, roster } = this;
    let exposed = 0;
    let adjoining = 0;
    let mostAtOnce = 0;
    for (let cells = empty; cells !== 0; cells &= cells - 1) {
      const from = lowest(cells);
      let prey = 0;
      for (let targets = around(from) & victims; targets !== 0; targets &= targets - 1) {
        const to = lowest(targets);
        const takers = (roster.takers[(cardAt[to] ?? 0) * 4 + facing(from, to)] ?? 0) & hand;
        prey |= (-takers >>> 31) << to;
      }
      exposed |= prey;
      adjoining |= around(from) & empty;
      mostAtOnce = Math.max(mostAtOnce, sizeOf(prey) + Math.min(sizeOf(around(from) & empty), arrivals));
    }
    // Of the empty cells that touch another, the last to be filled is never attacked.
    const exposedLater = Math.min(arrivals, Math.max(sizeOf(adjoining) - 1, 0));
    return Math.min(sizeOf(exposed) + exposedLater, moves * mostAtOnce);
  }

  /** `allies` are the mover's cells before the move. */
  place(card: number, cell: number, allies: number): void {
    this.cardAt[cell] = card;
    this.toggle(card, cell, allies, 1);
  }

  takeBack(card: number, cell: number, allies: number): void {
    this.toggle(card, cell, allies, -1);
  }

  private beaten(margins: Int32Array, card: number, from: number, enemies: number): number {
    const { cardAt, boostAt } = this;
    let beaten = 0;
    for (let targets = around(from) & enemies; targets !== 0; targets &= targets - 1) {
      const to = lowest(targets);
      const margin = margins[duel(card, cardAt[to] ?? 0, facing(from, to))] ?? 0;
      // The sign bit in place of a branch, which the processor could not predict.
      beaten |= (((boostAt[to] ?? 0) - (boostAt[from] ?? 0) - margin) >>> 31) << to;
    }
    return beaten;
  }

  private toggle(card: number, cell: number, allies: number, sign: number): void {
    const { key, roster } = this;
    this.empty ^= 1 << cell;
    this.held ^= 1 << card;
    this.counterCells ^= ((roster.counters >> card) & 1) << cell;
    // Four bits for each card say where it lies: a word for each hand.
    const word = card < HAND_SIZE ? 0 : 1;
    key[word] = (key[word] ?? 0) ^ ((cell + 1) << (4 * (card - word * HAND_SIZE)));
    if (roster.boosts[card] !== 0) this.boost(card, allies | (1 << cell), sign);
  }

  private boost(card: number, cells: number, sign: number): void {
    const { key, boostAt } = this;
    const amount = sign * (this.roster.boosts[card] ?? 0);
    for (let rest = cells; rest !== 0; rest &= rest - 1) boostAt[lowest(rest)] = (boostAt[lowest(rest)] ?? 0) + amount;
    // Nine bits for each card, three cards to a word. The tenth card's go in the spare bits of the second word.
    const word = card < 9 ? 2 + Math.floor(card / 3) : 1;
    key[word] = (key[word] ?? 0) ^ (cells << (card < 9 ? 9 * (card % 3) : FREE_KEY_BIT));
  }
}
