import { at } from "../../../kernel/lists.ts";
import { attackOf, damageOf, PATTERNS } from "./attacks.ts";
import { HERO_RADIUS, hitHero, isTarget, kindOf, radiusOf } from "./damage.ts";
import { type Field, move, ticksOf } from "./field.ts";
import { PIXEL, scaled, TURN, towards, turned, within } from "./geometry.ts";
import type { Enemy } from "./world.ts";

const JOSTLE = 40;

function enter({ world: { tick } }: Field, enemy: Enemy, phase: Enemy["phase"], ticks: number): void {
  enemy.phase = phase;
  enemy.phaseBegan = tick;
  enemy.phaseEnds = tick + ticks;
}

/** A wounded miniboss or boss rests less. */
function rest(field: Field, enemy: Enemy): void {
  const isEnraged = (enemy.rank === "miniboss" || enemy.rank === "boss") && enemy.health * 2 < enemy.maxHealth;
  const ticks = scaled(ticksOf(kindOf(field.setup, enemy).restMs), isEnraged ? 1 : 2, 2);
  enter(field, enemy, "moving", ticks + field.random.below((ticks >> 1) + 1));
}

function approach(field: Field, enemy: Enemy): void {
  const { hero } = field.world;
  const { speed, keepsAway } = kindOf(field.setup, enemy);
  const step = towards(enemy, hero, speed);
  const aside = turned(step, enemy.id % 2 === 0 ? TURN / 4 : -TURN / 4);
  if (within(enemy, hero, keepsAway * PIXEL)) move(field, enemy, { x: aside.x >> 1, y: aside.y >> 1 });
  // It goes round an obstacle always the same way. Sliding along it towards the hero would hold it behind the middle.
  else move(field, enemy, move(field, { x: enemy.x, y: enemy.y }, step) ? step : aside);
}

function act(field: Field, enemy: Enemy): void {
  const { tick, hero } = field.world;
  const attack = attackOf(field.setup, enemy);
  const isDue = tick >= enemy.phaseEnds;
  if (enemy.phase === "arriving") {
    if (isDue) rest(field, enemy);
  } else if (!attack || (enemy.phase === "moving" && !isDue)) {
    approach(field, enemy);
  } else if (enemy.phase === "moving") {
    enemy.aim = { x: hero.x - enemy.x, y: hero.y - enemy.y };
    enter(field, enemy, "windingUp", PATTERNS[attack].windUpTicks);
  } else if (enemy.phase === "windingUp") {
    if (isDue) enter(field, enemy, "striking", PATTERNS[attack].strikeTicks);
  } else {
    PATTERNS[attack].strike(field, enemy, tick - enemy.phaseBegan - 1);
    if (!isDue) return;
    enemy.attacks++;
    rest(field, enemy);
  }
}

/** Keeps a crowd from becoming one dot. */
function jostle(field: Field): void {
  const walkers = field.world.enemies.filter(({ phase }) => phase === "moving");
  const radii = walkers.map((enemy) => radiusOf(field.setup, enemy));
  for (const [index, enemy] of walkers.entries()) {
    const radius = at(radii, index);
    const other = walkers.find(
      (next, nextIndex) => nextIndex !== index && within(enemy, next, radius + (radii[nextIndex] ?? 0)),
    );
    if (other && enemy.rank !== "boss" && enemy.rank !== "miniboss") move(field, enemy, towards(other, enemy, JOSTLE));
  }
}

export function runEnemies(field: Field): void {
  const { world, setup } = field;
  for (const enemy of world.enemies) {
    if (enemy.health <= 0) continue;
    act(field, enemy);
    if (isTarget(enemy) && within(enemy, world.hero, HERO_RADIUS + radiusOf(setup, enemy)))
      hitHero(field, damageOf(setup, enemy));
  }
  world.enemies = world.enemies.filter(({ health }) => health > 0);
  jostle(field);
}
