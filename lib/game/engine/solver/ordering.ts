// Hands out a position's moves, the likeliest first. A bad guess here costs time, never exactness.
import * as layout from "./layout.ts";
import * as masks from "./masks.ts";
import { MEMORY } from "./memory.ts";

const { flipsBy, gainOf, hitsAt, threatsTo } = layout;
const { around, handOf, lowest, sizeOf } = masks;

// `lists` has a list for each number of empty cells. `byDepth` and `byShape` say how each move has fared lately with as
// many cells empty, and with the very same cells empty. `hunches` holds the move that last succeeded, plus 1.
const { twins, ranks, lists, byDepth, byShape, hunches } = MEMORY;

const MOST_MOVES = 45;
const MOVE_CODES = 160;
export const NO_MOVE = 255;

/** What makes a move look good, tuned on random deals that are not the benchmark's. The sum stays within 15 bits. */
const [FLIP, EXPOSED, THREAT, RANK, OPEN_SIDE, TRACK_RECORD] = [600, -1000, -200, -600, 150, 3500];

/** A move is a byte: the card, then the cell. In a list it has its flips above that, and then its merit. */
export function moveFor(card: number, cell: number): number {
  return (card << 4) | cell;
}

export function cardOf(move: number): number {
  return (move >> 4) & 15;
}

export function cellOf(move: number): number {
  return move & 15;
}

export function flipsOf(listed: number): number {
  return (listed >> 8) & 511;
}

/** Lists the mover's moves and counts them. `tried` is left out. Of identical cards, only one is listed. */
export function listMoves(turn: number, enemies: number, empty: number, held: number, tried: number): number {
  const depth = sizeOf(empty);
  const hand = handOf(held, turn);
  const rivals = (held ^ hand) >> (5 * (1 - turn));
  let count = 0;
  for (let cells = empty; cells !== 0; cells &= cells - 1) {
    const cell = lowest(cells);
    const hits = hitsAt(cell, turn);
    for (let cards = hand; cards !== 0; cards &= cards - 1) {
      const card = lowest(cards);
      const move = moveFor(card, cell);
      if (move === tried || (twins[card]! & hand) !== 0) continue;
      const flips = flipsBy(card, cell, hits, enemies, empty);
      const threats = sizeOf(threatsTo(card, cell, empty, 1 - turn) & rivals);
      // Take much, show no side that the other hand beats, and keep the strong cards.
      const merit =
        byDepth[depth * MOVE_CODES + move]! +
        byShape[empty * MOVE_CODES + move]! +
        FLIP * gainOf(flips, cell) +
        (EXPOSED & ((0 - threats) >> 31)) +
        THREAT * threats +
        RANK * ranks[card]! +
        OPEN_SIDE * sizeOf(around(cell) & empty);
      lists[depth * MOST_MOVES + count++] = (merit << 17) | (flips << 8) | move;
    }
  }
  return count;
}

/** Removes the best of the `left` moves that remain. Most lists are dropped after one, so none is sorted. */
export function takeMove(depth: number, left: number): number {
  const start = depth * MOST_MOVES;
  let best = start;
  for (let index = start + 1; index < start + left; index++) if (lists[index]! > lists[best]!) best = index;
  const listed = lists[best]!;
  lists[best] = lists[start + left - 1]!;
  return listed;
}

/** The mover, the mover's cards and the empty cells: positions that share these have the same legal moves. */
export function situationOf(turn: number, empty: number, held: number): number {
  return (turn << 14) | (((held >> (5 * turn)) & 31) << 9) | empty;
}

export function hunchFor(situation: number): number {
  return (hunches[situation]! - 1) & 255;
}

export function keepHunch(situation: number, move: number): void {
  hunches[situation] = move + 1;
}

/** Moves the two averages a step towards the latest result. */
export function noteResult(empty: number, listed: number, succeeded: boolean): void {
  const result = succeeded ? TRACK_RECORD : -TRACK_RECORD;
  const ofDepth = sizeOf(empty) * MOVE_CODES + (listed & 255);
  const ofShape = empty * MOVE_CODES + (listed & 255);
  byDepth[ofDepth]! += (result - byDepth[ofDepth]!) >> 3;
  byShape[ofShape]! += (result - byShape[ofShape]!) >> 2;
}
