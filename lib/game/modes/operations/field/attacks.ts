import { range } from "../../../kernel/lists.ts";
import { HERO_RADIUS, hitHero, kindOf } from "./damage.ts";
import { type Field, move } from "./field.ts";
import { PIXEL, percentOf, resized, TURN, turned, within } from "./geometry.ts";
import type { Attack, FieldSetup } from "./setup.ts";
import { spawn } from "./spawning.ts";
import { isSolid } from "./terrain.ts";
import type { Enemy, Shot } from "./world.ts";

const SHOT_SPEED = 165;
const SHOT_TICKS = 120;
export const ENEMY_SHOT_RADIUS = 5 * PIXEL;
export const SLAM_RADIUS = 62 * PIXEL;
export const CHARGE_SPEED = 430;
const ELITE_DAMAGE_PERCENT = 150;

export function damageOf(setup: FieldSetup, enemy: Enemy): number {
  return percentOf(kindOf(setup, enemy).damage, enemy.rank === "elite" ? ELITE_DAMAGE_PERCENT : 100);
}

/** The attack that it is winding up, making, or will make next. None for an enemy that only bites. */
export function attackOf(setup: FieldSetup, enemy: Enemy): Attack | undefined {
  const { attacks } = kindOf(setup, enemy);
  return attacks[enemy.attacks % attacks.length];
}

/** `bearings` are turns away from the aim. */
function shoot({ world, setup, signals }: Field, enemy: Enemy, bearings: number[]): void {
  const [straight, damage] = [resized(enemy.aim, SHOT_SPEED), damageOf(setup, enemy)];
  for (const bearing of bearings)
    world.enemyShots.push({
      x: enemy.x,
      y: enemy.y,
      velocity: turned(straight, bearing),
      damage,
      ends: world.tick + SHOT_TICKS,
    });
  signals.push({ type: "enemyFired" });
}

interface Pattern {
  windUpTicks: number;
  strikeTicks: number;
  /** Runs on each tick of the strike, counted from 0. */
  strike(field: Field, enemy: Enemy, tick: number): void;
}

function once(windUpTicks: number, strike: Pattern["strike"]): Pattern {
  return { windUpTicks, strikeTicks: 1, strike };
}

export const PATTERNS: Record<Attack, Pattern> = {
  aim: once(18, (field, enemy) => shoot(field, enemy, [0])),
  fan: once(22, (field, enemy) => shoot(field, enemy, [-6, -3, 0, 3, 6])),
  circle: once(24, (field, enemy) =>
    shoot(
      field,
      enemy,
      range(16).map((index) => (index * TURN) / 16),
    ),
  ),
  summon: once(24, (field) => spawn(field, "swarm", 6)),
  slam: once(28, (field, enemy) => {
    const at = { x: enemy.x + enemy.aim.x, y: enemy.y + enemy.aim.y };
    field.signals.push({ type: "blast", at, radius: SLAM_RADIUS, hostile: true });
    if (within(at, field.world.hero, SLAM_RADIUS)) hitHero(field, percentOf(damageOf(field.setup, enemy), 150));
  }),
  charge: {
    windUpTicks: 22,
    strikeTicks: 18,
    strike: (field, enemy) => void move(field, enemy, resized(enemy.aim, CHARGE_SPEED)),
  },
  spiral: {
    windUpTicks: 24,
    strikeTicks: 60,
    strike: (field, enemy, tick) => void (tick % 4 === 0 && shoot(field, enemy, [tick, tick + TURN / 2])),
  },
};

function fly(field: Field, shot: Shot): boolean {
  shot.x += shot.velocity.x;
  shot.y += shot.velocity.y;
  if (within(shot, field.world.hero, HERO_RADIUS + ENEMY_SHOT_RADIUS) && hitHero(field, shot.damage)) return false;
  return field.world.tick < shot.ends && !isSolid(field.terrain, shot.x, shot.y);
}

export function flyEnemyShots(field: Field): void {
  field.world.enemyShots = field.world.enemyShots.filter((shot) => fly(field, shot));
}
