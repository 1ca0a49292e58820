import type { Layout } from "./layout.ts";
import { around, facing, lowest, sizeOf } from "./masks.ts";
import { HAND_CARDS, HAND_SIZE } from "./roster.ts";

const MOST_MOVES = 45;
const MOVE_CODES = HAND_CARDS << 4;
export const NO_MOVE = 255;

/** What makes a move look good, tuned on random deals that are not the benchmark's. */
const MERIT = { flip: 1000, exposed: -600, threat: -100, rank: -130, record: 2000 };

/** A move is a byte: the card, then the cell. */
function moveFor(card: number, cell: number): number {
  return (card << 4) | cell;
}

export function cardOf(move: number): number {
  return move >> 4;
}

export function cellOf(move: number): number {
  return move & 15;
}

/** Moves an average a step towards the latest result. The higher `inertia`, the smaller the step. */
function blend(averages: Int16Array, index: number, succeeded: boolean, inertia: number): void {
  const before = averages[index] ?? 0;
  averages[index] = before + (((succeeded ? MERIT.record : -MERIT.record) - before) >> inertia);
}

/** Hands out a position's moves, the likeliest first. A bad guess here costs time, never exactness. */
export class MoveOrder {
  /** A list for each number of empty cells. An item is a move with its merit in the higher bits. */
  private readonly lists = new Int32Array(10 * MOST_MOVES);
  /** How each move has fared lately with as many cells empty, and with the very same cells empty. */
  private readonly byDepth = new Int16Array(10 * MOVE_CODES);
  private readonly byShape = new Int16Array(512 * MOVE_CODES);
  /** By `situation`: the move that last succeeded. */
  private readonly hunches = new Uint8Array(1 << 15).fill(NO_MOVE);

  constructor(private readonly layout: Layout) {}

  /** Lists the mover's moves and counts them. `tried` is left out. Of identical cards, only one is listed. */
  list(turn: number, enemies: number, tried: number): number {
    const { layout, lists, byDepth, byShape } = this;
    const { empty, roster } = layout;
    const depth = sizeOf(empty);
    const hand = layout.handOf(turn);
    const rivals = layout.handOf(1 - turn);
    let count = 0;
    for (let cards = hand; cards !== 0; cards &= cards - 1) {
      const card = lowest(cards);
      if (((roster.twins[card] ?? 0) & hand) !== 0) continue;
      for (let cells = empty; cells !== 0; cells &= cells - 1) {
        const cell = lowest(cells);
        const move = moveFor(card, cell);
        if (move === tried) continue;
        const record = (byDepth[depth * MOVE_CODES + move] ?? 0) + (byShape[empty * MOVE_CODES + move] ?? 0);
        const merit = record + this.merit(card, cell, enemies, rivals);
        lists[depth * MOST_MOVES + count++] = (merit << 8) | move;
      }
    }
    return count;
  }

  /** Removes the best of the `left` moves that remain. Most lists are dropped after one, so none is sorted. */
  take(depth: number, left: number): number {
    const { lists } = this;
    const start = depth * MOST_MOVES;
    let best = start;
    for (let index = start + 1; index < start + left; index++) {
      if ((lists[index] ?? 0) > (lists[best] ?? 0)) best = index;
    }
    const move = (lists[best] ?? 0) & 255;
    lists[best] = lists[start + left - 1] ?? 0;
    return move;
  }

  hunch(turn: number): number {
    return this.hunches[this.situation(turn)] ?? NO_MOVE;
  }

  note(turn: number, move: number, succeeded: boolean): void {
    const { empty } = this.layout;
    blend(this.byDepth, sizeOf(empty) * MOVE_CODES + move, succeeded, 3);
    blend(this.byShape, empty * MOVE_CODES + move, succeeded, 2);
    if (succeeded) this.hunches[this.situation(turn)] = move;
  }

  /** The mover, the mover's cards and the empty cells: positions that share these have the same legal moves. */
  private situation(turn: number): number {
    return (turn << 14) | ((this.layout.handOf(turn) >> (turn * HAND_SIZE)) << 9) | this.layout.empty;
  }

  /** Take much, show no side that the other hand beats, and keep the strong cards. */
  private merit(card: number, cell: number, enemies: number, rivals: number): number {
    const { empty, roster } = this.layout;
    const flips = this.layout.flips(card, cell, enemies);
    let threats = 0;
    for (let open = around(cell) & empty; open !== 0; open &= open - 1) {
      threats |= (roster.threats[card * 4 + facing(cell, lowest(open))] ?? 0) & rivals;
    }
    return (
      MERIT.flip * (sizeOf(flips) - 2 * ((flips >> cell) & 1)) +
      (threats === 0 ? 0 : MERIT.exposed) +
      MERIT.threat * sizeOf(threats) +
      MERIT.rank * (roster.ranks[card] ?? 0)
    );
  }
}
