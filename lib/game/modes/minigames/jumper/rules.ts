import { at } from "../../../kernel/lists.ts";
import { type Comboed, hit, slip } from "../combo.ts";
import { MINIGAME_TICKS_PER_SECOND, type Simulation } from "../simulation.ts";
import type { JumperSettings } from "./config.ts";
import { distanceAt, layCourse, type Obstacle, SHAPES } from "./course.ts";

export const JUMP = 0;
/** From the ground, then in the air. */
const JUMP_SPEEDS = [40, 34];
const GRAVITY = 2;
/** Falling below this, with a jump left or with none, a tap is meant for the landing and is kept for it. */
const LANDING_HEIGHTS = { withJump: 100, without: 260 };
const RUNNER = { halfWidth: 30, height: 110 };
const COIN_REACH = 80;
const POINTS = 10;
const POINTS_PER_LIFE_LEFT = 50;

export interface JumperWorld extends Comboed {
  settings: JumperSettings;
  course: Obstacle[];
  /** The first obstacle that is not yet behind. */
  next: number;
  lives: number;
  height: number;
  /** Upward speed. */
  rise: number;
  /** Since the ground. */
  jumps: number;
  jumpsOnLanding: boolean;
  crashedAt: number | null;
}

function jump(world: JumperWorld): void {
  world.rise = at(JUMP_SPEEDS, world.jumps++);
}

function fall(world: JumperWorld): void {
  if (world.jumps === 0) return;
  world.rise -= GRAVITY;
  world.height += world.rise;
  if (world.height > 0) return;
  world.height = world.rise = world.jumps = 0;
  if (world.jumpsOnLanding) jump(world);
  world.jumpsOnLanding = false;
}

function meet(world: JumperWorld, obstacle: Obstacle, tick: number): void {
  const { halfWidth, bottom, top, coinAt } = SHAPES[obstacle.kind];
  const beyond = distanceAt(world.settings, tick) - obstacle.x;
  const reach = halfWidth + RUNNER.halfWidth;
  if (!obstacle.wasHit && Math.abs(beyond) < reach && world.height < top && world.height + RUNNER.height > bottom) {
    obstacle.wasHit = true;
    obstacle.hasCoin = false;
    world.lives -= 1;
    world.crashedAt = tick;
    slip(world, 0);
  }
  if (obstacle.hasCoin && Math.max(Math.abs(beyond), Math.abs(world.height - coinAt)) < COIN_REACH) {
    obstacle.hasCoin = false;
    hit(world, POINTS);
  }
  if (beyond < Math.max(reach, COIN_REACH)) return;
  if (!obstacle.wasHit) world.score += POINTS;
  if (obstacle.hasCoin) slip(world, 0);
  world.next += 1;
}

/** The one input is `JUMP`. Coins in a row build the combo. */
export const jumper: Simulation<JumperSettings, JumperWorld> = {
  begin: (random, settings) => ({
    settings,
    course: layCourse(random, settings),
    next: 0,
    score: 0,
    combo: 0,
    lives: settings.roundsLives,
    height: 0,
    rise: 0,
    jumps: 0,
    jumpsOnLanding: false,
    crashedAt: null,
  }),
  seconds: ({ jumperSeconds }) => jumperSeconds,
  press(world, input): boolean {
    if (input !== JUMP || world.jumpsOnLanding) return false;
    const hasJump = world.jumps < JUMP_SPEEDS.length;
    world.jumpsOnLanding = world.rise < 0 && world.height < LANDING_HEIGHTS[hasJump ? "withJump" : "without"];
    if (hasJump && !world.jumpsOnLanding) jump(world);
    return hasJump || world.jumpsOnLanding;
  },
  advance(world, tick): void {
    fall(world);
    const obstacle = world.course[world.next];
    if (obstacle) meet(world, obstacle, tick);
    if (tick === world.settings.jumperSeconds * MINIGAME_TICKS_PER_SECOND)
      world.score += world.lives * POINTS_PER_LIFE_LEFT;
  },
  isOver: ({ lives }) => lives === 0,
};
