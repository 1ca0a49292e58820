// A mechanic never touches the flip rules. It reads the moves played, and says what they hit and what to mark.
import { CELLS, neighboursOf } from "../../engine/board.ts";
import type { Ply } from "../../engine/position.ts";
import type { Mechanic } from "./config.ts";

/** A `target` can deal damage now, and a `hint` helps to plan ahead. */
export type SquareMarking = "target" | "hint";

interface Reading {
  hits: number;
  markAt(cell: number): SquareMarking | undefined;
}

type Reader = (plies: readonly Ply[], cells: readonly number[]) => Reading;

const LINES = [
  [0, 1, 2],
  [3, 4, 5],
  [6, 7, 8],
  [0, 3, 6],
  [1, 4, 7],
  [2, 5, 8],
  [0, 4, 8],
  [2, 4, 6],
];

export function linesThrough(cells: readonly number[]): number[][] {
  return LINES.filter((line) => line.some((cell) => cells.includes(cell)));
}

/** The cards that a move flips to the player. A counter takes a card from whoever moved. */
export function cellsWon({ mover, flips }: Ply): number[] {
  return flips.filter(({ kind }) => (kind === "counter") === (mover === 1)).map(({ cell }) => cell);
}

/** A hit for each card placed on a bared square. The squares move down a row after each of the player's cards. */
const ebbTide: Reader = (plies, cells) => {
  const isBared = (cell: number, turn: number): boolean =>
    cells.some((first) => (first + 3 * turn) % CELLS.length === cell);
  const mine = plies.filter(({ mover }) => mover === 0);
  return {
    hits: mine.filter(({ move }, turn) => isBared(move.cell, turn)).length,
    markAt(cell): SquareMarking | undefined {
      if (plies.at(-1)?.board[cell]) return undefined;
      if (isBared(cell, mine.length)) return "target";
      return isBared(cell, mine.length + 1) ? "hint" : undefined;
    },
  };
};

/** A hit for each card flipped, combos included, by a card that the player places on a marked square. */
const fireVents: Reader = (plies, cells) => ({
  hits: plies.filter(({ mover, move }) => mover === 0 && cells.includes(move.cell)).flatMap(cellsWon).length,
  markAt(cell): SquareMarking | undefined {
    const board = plies.at(-1)?.board ?? [];
    if (!cells.includes(cell) || board[cell]) return undefined;
    return neighboursOf(cell).some((next) => board[next.cell]?.owner === 1) ? "target" : "hint";
  },
});

export function cellsPlaced(plies: readonly Ply[]): number[] {
  return plies.filter(({ mover }) => mover === 0).map(({ move }) => move.cell);
}

/**
 * A hit for each line through a marked square that the player fills with three cards of their own hand, flipped since
 * or not. Captured cards do not count, or any win would make lances by itself.
 */
const dragonLances: Reader = (plies, cells) => {
  const placed = cellsPlaced(plies);
  const lacking = linesThrough(cells).map((line) => line.filter((cell) => !placed.includes(cell)));
  return {
    hits: lacking.filter((rest) => rest.length === 0).length,
    markAt(cell): SquareMarking | undefined {
      if (plies.at(-1)?.board[cell] && !placed.includes(cell)) return undefined;
      if (lacking.some((rest) => rest.length === 1 && rest[0] === cell)) return "target";
      return cells.includes(cell) ? "hint" : undefined;
    },
  };
};

export const READERS: Record<Mechanic, Reader> = { ebbTide, fireVents, dragonLances };
