import type { FastRandom } from "../../kernel/fast-random.ts";

export const MINIGAME_TICKS_PER_SECOND = 60;

export interface Scored {
  /** A whole number, never below 0. */
  score: number;
}

/** A replayed game's rules. They change `world` in place, use integers alone, and know time only as ticks. */
export interface Simulation<Settings, World extends Scored> {
  begin(random: FastRandom, settings: Settings): World;
  /** The run ends by then, whatever else happens. */
  seconds(settings: Settings): number;
  /** False, with nothing changed, for an input that cannot be made now. A mistake that a player can make is true. */
  press(world: World, input: number, tick: number): boolean;
  /** Moves the world on to `tick`, from 1. A game of turns needs none. */
  advance?(world: World, tick: number): void;
  /** For a game that can end before its time. */
  isOver?(world: World): boolean;
}

export function ticksIn(milliseconds: number): number {
  return Math.ceil((milliseconds * MINIGAME_TICKS_PER_SECOND) / 1000);
}

/** The value `step` steps along a straight line of `steps` from `first` to `last`: how a difficulty rises. */
export function ramp(first: number, last: number, step: number, steps: number): number {
  return first + Math.trunc(((last - first) * Math.min(step, steps)) / Math.max(steps, 1));
}
