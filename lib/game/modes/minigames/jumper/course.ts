// Lengths are in thousandths of the field's width, and heights are above the ground.
import type { FastRandom } from "../../../kernel/fast-random.ts";
import { MINIGAME_TICKS_PER_SECOND, ramp, ticksIn } from "../simulation.ts";
import type { JumperSettings } from "./config.ts";

interface Shape {
  /** The box that hurts, which is smaller than the picture. */
  halfWidth: number;
  bottom: number;
  top: number;
  /** A way past, as the ticks before the middle at which to jump. */
  jumps: number[];
  /** The ticks that way needs, before and after the middle. */
  needs: [before: number, after: number];
  /** The runner's height in the middle of that way, where a coin hangs. */
  coinAt: number;
}

/** In the order in which a course brings them in. */
export const OBSTACLE_KINDS = ["rock", "bird", "tower", "ridge"] as const;
export type ObstacleKind = (typeof OBSTACLE_KINDS)[number];

export const SHAPES: Record<ObstacleKind, Shape> = {
  rock: { halfWidth: 40, bottom: 0, top: 100, jumps: [20], needs: [20, 20], coinAt: 380 },
  bird: { halfWidth: 40, bottom: 220, top: 460, jumps: [], needs: [10, 10], coinAt: 0 },
  tower: { halfWidth: 40, bottom: 0, top: 400, jumps: [37, 17], needs: [37, 27], coinAt: 650 },
  ridge: { halfWidth: 115, bottom: 0, top: 100, jumps: [32, 12], needs: [32, 32], coinAt: 620 },
};

export interface Obstacle {
  kind: ObstacleKind;
  /** The tick at which the runner is level with its middle. */
  meetsAt: number;
  x: number;
  hasCoin: boolean;
  wasHit: boolean;
}

const RUN_UP_TICKS = 90;
const OBSTACLES_PER_NEW_KIND = 2;

/** How far the runner has come. The speed changes evenly from the first to the last. */
export function distanceAt({ jumperSeconds, jumperFirstSpeed, jumperLastSpeed }: JumperSettings, tick: number): number {
  const gain = (jumperLastSpeed - jumperFirstSpeed) * tick * tick;
  return Math.floor(jumperFirstSpeed * tick + Math.floor(gain / (2 * jumperSeconds * MINIGAME_TICKS_PER_SECOND)));
}

/** Spaced in time, not length: at any speed the way past one obstacle ends, with a rest, before the next begins. */
export function layCourse(random: FastRandom, settings: JumperSettings): Obstacle[] {
  const lastTick = settings.jumperSeconds * MINIGAME_TICKS_PER_SECOND;
  const course: Obstacle[] = [];
  for (let freeAt = RUN_UP_TICKS; ; ) {
    const kind = random.pick(OBSTACLE_KINDS.slice(0, 1 + Math.floor(course.length / OBSTACLES_PER_NEW_KIND)));
    const [before, after] = SHAPES[kind].needs;
    const meetsAt = freeAt + before;
    if (meetsAt + after >= lastTick) return course;
    course.push({ kind, meetsAt, x: distanceAt(settings, meetsAt), hasCoin: true, wasHit: false });
    const rest = ticksIn(ramp(settings.jumperFirstRestMs, settings.jumperLastRestMs, meetsAt, lastTick));
    freeAt = meetsAt + after + random.between(rest, 2 * rest);
  }
}
