import type { Scored } from "./simulation.ts";

const HITS_PER_STEP = 5;
const TOP_MULTIPLIER = 3;

export interface Comboed extends Scored {
  /** Hits since the last mistake. */
  combo: number;
}

/** What a tap did, for the screen to show where it landed. */
export interface Touch {
  cell: number;
  tick: number;
  points: number;
  good: boolean;
}

export function multiplierOf(combo: number): number {
  return Math.min(1 + Math.floor(combo / HITS_PER_STEP), TOP_MULTIPLIER);
}

/** Both return the change to the score. */
export function hit(world: Comboed, points: number): number {
  const gained = points * multiplierOf(world.combo);
  world.score += gained;
  world.combo += 1;
  return gained;
}

export function slip(world: Comboed, penalty: number): number {
  const before = world.score;
  world.score = Math.max(before - penalty, 0);
  world.combo = 0;
  return world.score - before;
}
