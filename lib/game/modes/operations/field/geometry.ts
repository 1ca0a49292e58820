import { at } from "../../../kernel/lists.ts";

// Everything on the field is an integer, so that every JavaScript engine replays a log to the same state.

export const TICKS_PER_SECOND = 30;
/** Lengths are in thirtieths of a pixel, which makes a speed in pixels a second the distance of one tick. */
export const PIXEL = TICKS_PER_SECOND;
export const TILE = 32 * PIXEL;

export interface Point {
  x: number;
  y: number;
}

/** A bearing is in 64ths of a turn, clockwise from east, with y growing downwards. */
export const TURN = 64;
const UNIT = 1024;
const QUARTER_COSINES = [1024, 1019, 1004, 980, 946, 903, 851, 792, 724, 650, 569, 483, 392, 297, 200, 100, 0];

function cosine(bearing: number): number {
  const folded = Math.abs(((((bearing + TURN / 2) % TURN) + TURN) % TURN) - TURN / 2);
  return folded <= TURN / 4 ? at(QUARTER_COSINES, folded) : -at(QUARTER_COSINES, TURN / 2 - folded);
}

/** Rounds towards zero, and never gives -0, which JSON would not keep. */
export function scaled(value: number, times: number, over: number): number {
  return Math.trunc((value * times) / over) + 0;
}

export function percentOf(value: number, percent: number): number {
  return scaled(value, percent, 100);
}

export function turned({ x, y }: Point, bearing: number): Point {
  const [cos, sin] = [cosine(bearing), cosine(bearing - TURN / 4)];
  return { x: scaled(x * cos - y * sin, 1, UNIT), y: scaled(x * sin + y * cos, 1, UNIT) };
}

export function along(bearing: number, length: number): Point {
  return turned({ x: length, y: 0 }, bearing);
}

function squareGap(a: Point, b: Point): number {
  return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
}

/** IEEE 754 fixes a square root to the last bit, unlike the other functions of `Math`. */
export function distance(a: Point, b: Point): number {
  return Math.floor(Math.sqrt(squareGap(a, b)));
}

export function within(a: Point, b: Point, reach: number): boolean {
  return squareGap(a, b) <= reach * reach;
}

/** A step of this length from one point towards another. East, if they are the same. */
export function towards(from: Point, to: Point, length: number): Point {
  const gap = distance(from, to);
  if (gap === 0) return { x: length, y: 0 };
  return { x: scaled(to.x - from.x, length, gap), y: scaled(to.y - from.y, length, gap) };
}

export const ORIGIN: Point = { x: 0, y: 0 };

export function resized(vector: Point, length: number): Point {
  return towards(ORIGIN, vector, length);
}
