import { at } from "../../../kernel/lists.ts";
import type { KitSkill } from "../../../systems/loadout/kit.ts";
import { BUTTONS, bearingOf, SKILL_BUTTONS } from "./controls.ts";
import { blast, enemiesWithin, heal, hitEnemy } from "./damage.ts";
import { type Field, MAX_ENERGY, move, ticksOf } from "./field.ts";
import { along, PIXEL, percentOf, TICKS_PER_SECOND, within } from "./geometry.ts";
import { aimAtNearest, fireFan } from "./weapons.ts";

const DASH_TICKS = 7;
export const DASH_COOLDOWN_TICKS = 42;
const DASH_SPEED = 560;
const ENERGY_PER_SECOND = 7;
const NOVA_RADIUS = 150 * PIXEL;
const LUNGE_WIDTH = 44 * PIXEL;
const BURST = { projectiles: 7, spread: 6, pierce: 2, range: 380, knockback: 8 };

const EFFECTS: Record<KitSkill["effect"], (field: Field, power: number) => void> = {
  burst(field, damage): void {
    const aim = aimAtNearest(field, BURST.range * PIXEL) ?? along(field.world.hero.facing, BURST.range * PIXEL);
    fireFan(field, { ...BURST, damage }, aim);
  },
  lunge(field, damage): void {
    const { hero, tick } = field.world;
    hero.dashEnds = tick + DASH_TICKS;
    const path = [1, 3, 5, 7].map((ticks) => along(hero.facing, DASH_SPEED * ticks));
    const cut = path.flatMap(({ x, y }) => enemiesWithin(field, { x: hero.x + x, y: hero.y + y }, LUNGE_WIDTH));
    for (const enemy of new Set(cut)) hitEnemy(field, enemy, damage, hero, 0);
  },
  nova(field, damage): void {
    const { world } = field;
    blast(field, NOVA_RADIUS, damage, 40);
    world.enemyShots = world.enemyShots.filter((shot) => !within(shot, world.hero, NOVA_RADIUS));
  },
  haste({ world }, tenths): void {
    world.hero.hasteEnds = world.tick + ticksOf(tenths * 100);
  },
  barrier({ world }, tenths): void {
    world.hero.barrierEnds = world.tick + ticksOf(tenths * 100);
  },
  mend: heal,
};

export function isSkillReady({ world: { hero, tick }, build }: Field, index: number): boolean {
  const skill = build.skills[index];
  return skill !== undefined && tick >= at(hero.skillsReady, index) && hero.energy >= skill.energy * TICKS_PER_SECOND;
}

function castSkill(field: Field, index: number): void {
  const { hero, tick } = field.world;
  const { effect, power, energy, cooldownMs } = at(field.build.skills, index);
  hero.energy -= energy * TICKS_PER_SECOND;
  hero.skillsReady[index] = tick + ticksOf(cooldownMs);
  field.signals.push({ type: "skillUsed", index });
  EFFECTS[effect](field, power);
}

/** A button that can do nothing now is ignored, as it is on the screen. */
export function steerHero(field: Field, held: number): void {
  const { world, build, signals, setup } = field;
  const { hero, tick } = world;
  const bearing = bearingOf(held);
  if (tick >= hero.dashEnds) hero.facing = bearing ?? hero.facing;
  hero.energy = Math.min(hero.energy + ENERGY_PER_SECOND, MAX_ENERGY);

  if (held & BUTTONS.dash && tick >= hero.dashReady) {
    hero.dashEnds = tick + DASH_TICKS;
    hero.dashReady = tick + DASH_COOLDOWN_TICKS;
    signals.push({ type: "dashed" });
  }
  if (held & BUTTONS.swap && build.weapons.length > 1) {
    hero.weapon = 1 - hero.weapon;
    signals.push({ type: "swapped" });
  }
  if (held & BUTTONS.medkit && hero.medkits > 0 && hero.health < build.maxHealth) {
    hero.medkits--;
    heal(field, percentOf(build.maxHealth, setup.medkits.healPercent));
  }
  for (const [index, button] of SKILL_BUTTONS.entries())
    if (held & button && isSkillReady(field, index)) castSkill(field, index);

  if (tick < hero.dashEnds) move(field, hero, along(hero.facing, DASH_SPEED));
  else if (bearing !== undefined) move(field, hero, along(bearing, build.speed));
}
