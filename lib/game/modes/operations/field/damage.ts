import { at } from "../../../kernel/lists.ts";
import { type Field, move } from "./field.ts";
import { PIXEL, type Point, towards, within } from "./geometry.ts";
import type { EnemyKind, FieldSetup } from "./setup.ts";
import type { Enemy } from "./world.ts";

export const HERO_RADIUS = 10 * PIXEL;
/** After a hit, so that a crowd cannot land all its blows at once. */
const GRACE_TICKS = 20;
const ELITE_RADIUS_PERCENT = 140;

export function damageAfter(defense: number, damage: number): number {
  return Math.max(damage - defense, 1);
}

export function kindOf({ enemies }: FieldSetup, { rank, kind }: Pick<Enemy, "rank" | "kind">): EnemyKind {
  if (rank === "common" || rank === "elite") return at(enemies.common, kind);
  return enemies[rank] ?? enemies.miniboss;
}

export function radiusOf(setup: FieldSetup, enemy: Enemy): number {
  return (kindOf(setup, enemy).radius * PIXEL * (enemy.rank === "elite" ? ELITE_RADIUS_PERCENT : 100)) / 100;
}

/** The dead stay in the list until the tick ends, and cannot be hit again: each dies, and pays, once. */
export function isTarget({ phase, health }: Enemy): boolean {
  return phase !== "arriving" && health > 0;
}

export function hitEnemy(field: Field, enemy: Enemy, attack: number, from: Point, knockback: number): void {
  const damage = damageAfter(kindOf(field.setup, enemy).defense, attack);
  enemy.health -= damage;
  enemy.hitAt = field.world.tick;
  field.signals.push({ type: "hit", at: { x: enemy.x, y: enemy.y }, damage });
  if (enemy.health <= 0) field.signals.push({ type: "killed", enemy });
  // An attack lands where its warning showed, so nothing is pushed while it winds up.
  else if (knockback > 0 && enemy.phase === "moving" && (enemy.rank === "common" || enemy.rank === "swarm"))
    move(field, enemy, towards(from, enemy, knockback * PIXEL));
}

export function enemiesWithin(field: Field, centre: Point, reach: number): Enemy[] {
  return field.world.enemies.filter(
    (enemy) => isTarget(enemy) && within(centre, enemy, reach + radiusOf(field.setup, enemy)),
  );
}

export function blast(field: Field, radius: number, damage: number, knockback: number): void {
  const { x, y } = field.world.hero;
  field.signals.push({ type: "blast", at: { x, y }, radius, hostile: false });
  for (const enemy of enemiesWithin(field, { x, y }, radius)) hitEnemy(field, enemy, damage, { x, y }, knockback);
}

/** False if a dash carried the hero through it. */
export function hitHero({ world, build, signals }: Field, attack: number): boolean {
  const { hero, tick } = world;
  if (tick < hero.dashEnds) {
    signals.push({ type: "dodged" });
    return false;
  }
  if (tick < hero.safeUntil || tick < hero.barrierEnds) return true;
  const damage = damageAfter(build.defense, attack);
  hero.health = Math.max(hero.health - damage, 0);
  hero.safeUntil = tick + GRACE_TICKS;
  signals.push({ type: "hurt", damage });
  return true;
}

export function heal({ world: { hero }, build, signals }: Field, wanted: number): void {
  const amount = Math.min(wanted, build.maxHealth - hero.health);
  hero.health += amount;
  if (amount > 0) signals.push({ type: "healed", amount });
}
