import { at, sum } from "../../../kernel/lists.ts";
import type { PerkEffect } from "../../../systems/loadout/field-kinds.ts";
import type { KitSkill, KitWeapon } from "../../../systems/loadout/kit.ts";
import { percentOf, scaled } from "./geometry.ts";
import type { FieldSetup } from "./setup.ts";
import type { World } from "./world.ts";

export const MAX_WEAPON_LEVEL = 5;
export const EVOLVES_FROM_LEVEL = 3;
export const MAX_SKILL_LEVEL = 3;
export const WEAPON_LEVEL_PERCENT = 25;
export const SKILL_LEVEL_PERCENT = 35;
export const EVOLUTION_PERCENT = 40;
const EVOLVED_SPREAD = 9;

export interface Build {
  maxHealth: number;
  defense: number;
  speed: number;
  weapons: KitWeapon[];
  skills: KitSkill[];
  /** A blade for each level, and a wave that widens with each. */
  orbit: { level: number; damage: number };
  pulse: { level: number; damage: number };
}

/** An evolved gun fires two more shots, which pierce. An evolved blade sweeps all around. */
function evolved(weapon: KitWeapon): KitWeapon {
  const damage = percentOf(weapon.damage, 100 + EVOLUTION_PERCENT);
  if (weapon.style === "swing") return { ...weapon, damage, spread: 360, range: percentOf(weapon.range, 125) };
  const spread = weapon.spread || EVOLVED_SPREAD;
  return { ...weapon, damage, spread, projectiles: weapon.projectiles + 2, pierce: weapon.pierce + 1 };
}

export function buildOf({ kit, perks }: FieldSetup, { levels }: Pick<World, "levels">): Build {
  const levelOf = (effect: PerkEffect): number =>
    sum(perks.map((perk, index) => (perk.perkEffect === effect ? at(levels.perks, index) : 0)));
  const total = (effect: PerkEffect): number =>
    sum(perks.map((perk, index) => (perk.perkEffect === effect ? perk.perLevel * at(levels.perks, index) : 0)));
  const raised = (value: number, effect: PerkEffect): number => percentOf(value, 100 + total(effect));
  const quickened = (ms: number, effect: PerkEffect): number => scaled(ms, 100, 100 + total(effect));
  const counter = (effect: PerkEffect): Build["orbit"] => ({
    level: levelOf(effect),
    damage: raised(total(effect), "might"),
  });

  return {
    maxHealth: raised(kit.stats.max_health, "vigour"),
    defense: kit.stats.defense + total("plating"),
    speed: raised(kit.stats.movement_speed, "stride"),
    weapons: kit.weapons.map((weapon, index) => {
      const percent = 100 + WEAPON_LEVEL_PERCENT * (at(levels.weapons, index) - 1) + total("might");
      const grown = {
        ...weapon,
        damage: percentOf(weapon.damage, percent),
        intervalMs: quickened(weapon.intervalMs, "tempo"),
        range: raised(weapon.range, "reach"),
      };
      return levels.evolved[index] ? evolved(grown) : grown;
    }),
    skills: kit.skills.map((skill, index) => ({
      ...skill,
      power: percentOf(skill.power, 100 + SKILL_LEVEL_PERCENT * (at(levels.skills, index) - 1)),
      cooldownMs: quickened(skill.cooldownMs, "focus"),
    })),
    orbit: counter("orbit"),
    pulse: counter("pulse"),
  };
}
