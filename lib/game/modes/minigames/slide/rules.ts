import type { FastRandom } from "../../../kernel/fast-random.ts";
import { at, range, sum } from "../../../kernel/lists.ts";
import { inRounds, type RoundMove, type Rounds } from "../rounds.ts";
import { DIRECTIONS, Square } from "../square.ts";
import type { SlideSettings } from "./config.ts";

export const PICTURE = new Square(3);
/** The piece that is left out. */
export const GAP = PICTURE.cells - 1;
const LEAST_MISPLACED = 6;
const POINTS_PER_STEP = 10;
const POINTS_FOR_PICTURE = 100;

export interface SlideBoard {
  /** Picks the picture. */
  art: number;
  /** The piece in each cell. A piece is named by the cell where it belongs. */
  pieces: number[];
  /** The least distance so far. Only getting closer than that scores, so going to and fro earns nothing. */
  closest: number;
}
export type SlideWorld = Rounds<SlideSettings, SlideBoard>;

/** The steps between each piece and its place, added up. No solution moves fewer pieces than this. */
function distanceOf(pieces: readonly number[]): number {
  return sum(pieces.map((piece, cell) => (piece === GAP ? 0 : PICTURE.steps(cell, piece))));
}

export function slideIntoGap(pieces: readonly number[], cell: number): number[] {
  return pieces.with(pieces.indexOf(GAP), at(pieces, cell)).with(cell, GAP);
}

/** Made by legal moves from the whole picture, so the way back always exists. */
function scramble(random: FastRandom, distance: number): number[] {
  let pieces = range(PICTURE.cells);
  let cameFrom = GAP;
  const misplaced = (): number => pieces.filter((piece, cell) => piece !== GAP && piece !== cell).length;
  while (distanceOf(pieces) !== distance || misplaced() < LEAST_MISPLACED) {
    const gap = pieces.indexOf(GAP);
    const next = slideIntoGap(pieces, random.pick(PICTURE.neighbours(gap).filter((cell) => cell !== cameFrom)));
    [pieces, cameFrom] = [next, gap];
  }
  return pieces;
}

/** An input is a cell in line with the gap. Its piece moves, and so does any between the two. */
export const slide = inRounds<SlideSettings, SlideBoard>({
  deal(random, settings, rising): SlideBoard {
    const distance = rising(settings.slideFirstDistance, settings.slideLastDistance);
    return { art: random.below(1000), pieces: scramble(random, distance), closest: distance };
  },
  play(board, cell): RoundMove | undefined {
    const gap = board.pieces.indexOf(GAP);
    const line = DIRECTIONS.map((direction) => PICTURE.ray(gap, direction)).find((ray) => ray.includes(cell));
    if (!line) return undefined;
    for (const moved of line.slice(0, line.indexOf(cell) + 1)) board.pieces = slideIntoGap(board.pieces, moved);
    const gained = Math.max(board.closest - distanceOf(board.pieces), 0);
    board.closest -= gained;
    const points = gained * POINTS_PER_STEP;
    return board.closest === 0 ? { points: points + POINTS_FOR_PICTURE, ends: "solved" } : { points };
  },
});
