import { at, range } from "../../../kernel/lists.ts";
import type { KitWeapon } from "../../../systems/loadout/kit.ts";
import { blast, enemiesWithin, hitEnemy, isTarget, radiusOf } from "./damage.ts";
import { type Field, ticksOf } from "./field.ts";
import {
  along,
  distance,
  ORIGIN,
  PIXEL,
  type Point,
  resized,
  scaled,
  TURN,
  towards,
  turned,
  within,
} from "./geometry.ts";
import { isSolid } from "./terrain.ts";
import type { Enemy, HeroShot } from "./world.ts";

const SHOT_SPEED = 600;
const SHOT_RADIUS = 6 * PIXEL;
const ORBIT_RADIUS = 58 * PIXEL;
export const BLADE_RADIUS = 16 * PIXEL;
const BLADE_TICKS = 5;
const PULSE_TICKS = 60;

/** From the hero to the nearest enemy within reach. */
export function aimAtNearest(field: Field, reach: number): Point | undefined {
  const { hero } = field.world;
  let nearest: Enemy | undefined;
  for (const enemy of enemiesWithin(field, hero, reach))
    if (!nearest || distance(hero, enemy) < distance(hero, nearest)) nearest = enemy;
  return nearest && towards(hero, nearest, reach);
}

function strike(field: Field, shot: HeroShot): void {
  for (const enemy of field.world.enemies) {
    if (!isTarget(enemy) || !within(shot, enemy, SHOT_RADIUS + radiusOf(field.setup, enemy))) continue;
    if (shot.struck.includes(enemy.id)) continue;
    hitEnemy(field, enemy, shot.damage, field.world.hero, shot.knockback);
    shot.struck.push(enemy.id);
    if (--shot.hitsLeft === 0) return;
  }
}

type Fan = Pick<KitWeapon, "damage" | "projectiles" | "spread" | "pierce" | "range" | "knockback">;

export function fireFan(field: Field, fan: Fan, aim: Point): void {
  const { world, signals } = field;
  const { x, y } = world.hero;
  const { damage, projectiles, spread, pierce, knockback } = fan;
  const ends = world.tick + Math.ceil((fan.range * PIXEL) / SHOT_SPEED) + 1;
  const gap = Math.max(scaled(spread, TURN, 360), 1);
  for (const index of range(projectiles)) {
    const velocity = turned(resized(aim, SHOT_SPEED), scaled(2 * index + 1 - projectiles, gap, 2));
    const shot: HeroShot = { x, y, velocity, damage, ends, knockback, hitsLeft: pierce + 1, struck: [] };
    // Its first step would carry it past a small enemy that stands on the hero.
    strike(field, shot);
    if (shot.hitsLeft > 0) world.heroShots.push(shot);
  }
  signals.push({ type: "fired", aim });
}

function swing(field: Field, { damage, spread, knockback }: KitWeapon, aim: Point): void {
  const { hero } = field.world;
  const reach = distance(ORIGIN, aim);
  // A direction is within the arc if it ends no farther from the aim than the arc's edge does.
  const widest = distance(aim, turned(aim, Math.min(scaled(spread, TURN, 720), TURN / 2))) + PIXEL;
  for (const enemy of enemiesWithin(field, hero, reach))
    if (within(towards(hero, enemy, reach), aim, widest)) hitEnemy(field, enemy, damage, hero, knockback);
  field.signals.push({ type: "swung", aim, arc: spread });
}

export function fireWeapon(field: Field): void {
  const { hero, tick } = field.world;
  if (tick < hero.fireReady) return;
  const weapon = at(field.build.weapons, hero.weapon);
  const aim = aimAtNearest(field, weapon.range * PIXEL);
  if (!aim) return;
  hero.fireReady = tick + ticksOf(weapon.intervalMs / (tick < hero.hasteEnds ? 2 : 1));
  (weapon.style === "swing" ? swing : fireFan)(field, weapon, aim);
}

/** Says whether the shot flies on. */
function fly(field: Field, shot: HeroShot): boolean {
  shot.x += shot.velocity.x;
  shot.y += shot.velocity.y;
  strike(field, shot);
  return shot.hitsLeft > 0 && field.world.tick < shot.ends && !isSolid(field.terrain, shot.x, shot.y);
}

export function flyHeroShots(field: Field): void {
  field.world.heroShots = field.world.heroShots.filter((shot) => fly(field, shot));
}

export function bladesOf({ world: { hero, tick }, build: { orbit } }: Field): Point[] {
  return range(orbit.level === 0 ? 0 : orbit.level + 1).map((index) => {
    const { x, y } = along(tick + scaled(index, TURN, orbit.level + 1), ORBIT_RADIUS);
    return { x: hero.x + x, y: hero.y + y };
  });
}

export function runSwarmCounters(field: Field): void {
  const { world, build } = field;
  if (world.enemies.length === 0) return;
  if (world.tick % BLADE_TICKS === 0) {
    for (const blade of bladesOf(field))
      for (const enemy of enemiesWithin(field, blade, BLADE_RADIUS))
        hitEnemy(field, enemy, build.orbit.damage, world.hero, 10);
  }
  const { level, damage } = build.pulse;
  if (level > 0 && world.tick % PULSE_TICKS === 0) blast(field, (80 + 15 * level) * PIXEL, damage, 24);
}
