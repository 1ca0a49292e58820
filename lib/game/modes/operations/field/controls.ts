import { type Point, TURN } from "./geometry.ts";

// What is held during one tick is one number: a direction in the low six bits, and a bit for each button.

const DIRECTIONS = 32;
const DIRECTION_BITS = 0b11_1111;

export const BUTTONS = { dash: 1 << 6, swap: 1 << 7, interact: 1 << 8, medkit: 1 << 9 };
export const SKILL_BUTTONS = [1 << 10, 1 << 11, 1 << 12];

/** `direction` counts 32nds of a turn, clockwise from east. Standing still is 0. */
export function walking(direction: number): number {
  return (((direction % DIRECTIONS) + DIRECTIONS) % DIRECTIONS) + 1;
}

export function bearingOf(held: number): number | undefined {
  const direction = held & DIRECTION_BITS;
  return direction === 0 ? undefined : ((direction - 1) * TURN) / DIRECTIONS;
}

export function isHeld(held: number): boolean {
  return held >= 0 && held < 1 << 13 && (held & DIRECTION_BITS) <= DIRECTIONS;
}

/** For a thumb, the keys or a bot. Only the number that it gives is logged, so engines may round `atan2` as they like. */
export function walkingAlong({ x, y }: Point): number {
  return x === 0 && y === 0 ? 0 : walking(Math.round((Math.atan2(y, x) * DIRECTIONS) / (2 * Math.PI)));
}
