// A set of cells, or of cards, is a number with one bit for each member.

import { sum } from "../../kernel/lists.ts";
import { CELLS, EDGES, neighboursOf } from "../board.ts";

export const ALL_CELLS = 0b111_111_111;

export function maskOf(members: readonly number[]): number {
  return sum(members.map((member) => 1 << member));
}

export const EDGE_CELLS = maskOf(EDGES);

export function lowest(mask: number): number {
  return 31 - Math.clz32(mask & -mask);
}

const SIZES = new Uint8Array(1024);
for (let mask = 1; mask < SIZES.length; mask++) SIZES[mask] = SIZES[mask >> 1]! + (mask & 1);

/** For sets of up to ten members. */
export function sizeOf(mask: number): number {
  return SIZES[mask]!;
}

const AROUND = Int32Array.from(CELLS, (cell) => maskOf(neighboursOf(cell).map((next) => next.cell)));

export function around(cell: number): number {
  return AROUND[cell]!;
}

const FACING = new Uint8Array(81);
for (const from of CELLS) for (const { side, cell } of neighboursOf(from)) FACING[from * 9 + cell] = side;

/** The side of `from` that touches its neighbour `to`. */
export function facing(from: number, to: number): number {
  return FACING[from * 9 + to]!;
}

/** Cards are numbered: 0 to 4 are the first hand, 5 to 9 the second, and 10 to 18 those already on the board. */
export function handOf(cards: number, owner: number): number {
  return cards & (31 << (5 * owner));
}
