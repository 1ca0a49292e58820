import type { Config } from "../../kernel/definition.ts";
import { clamp } from "../../kernel/lists.ts";
import { bagSize, byId, isSlotOn, sizeOfItem } from "./catalogue.ts";
import { ARMOUR_SLOTS, type Modifier, SLOTS, WEAPON_SLOTS } from "./config.ts";
import { FIELD_SKILLS, type Kit, type KitWeapon } from "./kit.ts";
import { modified, modifiersOf } from "./modifiers.ts";
import { activeSkills } from "./skills.ts";
import type { Item, Loadout, Worn } from "./state.ts";

/** What the field can play, whatever staff's modifiers add up to. */
const LIMITS = {
  max_health: [1, 99_999],
  defense: [0, 9999],
  movement_speed: [40, 400],
  damage: [1, 9999],
  fire_rate: [10, 400],
  range: [20, 800],
  projectiles: [1, 16],
  spread: [0, 360],
  pierce: [0, 30],
  knockback: [0, 150],
} as const;
const OPEN_LIMIT = 1_000_000;

/** On a weapon these change that weapon, and on armour both. Every other stat id is the hero's. */
const WEAPON_STATS = ["damage", "fire_rate", "range", "projectiles", "spread", "pierce", "knockback"];

function limited(base: number, statId: string, modifiers: Modifier[]): number {
  const [least, most] = LIMITS[statId as keyof typeof LIMITS] ?? [-OPEN_LIMIT, OPEN_LIMIT];
  return clamp(modified(base, statId, modifiers), least, most);
}

export function weaponOf(config: Config, item: Item, fromArmour: Modifier[] = []): KitWeapon | undefined {
  const row = byId(config.weaponStats, item.id);
  if (!row) return undefined;
  const modifiers = [...modifiersOf(config, item), ...fromArmour];
  return {
    id: item.id,
    style: row.attackStyle,
    damage: limited(row.hitDamage, "damage", modifiers),
    intervalMs: Math.floor((row.intervalMs * 100) / limited(100, "fire_rate", modifiers)),
    range: limited(row.attackRange, "range", modifiers),
    projectiles: limited(row.projectiles, "projectiles", modifiers),
    spread: limited(row.spread, "spread", modifiers),
    pierce: limited(row.pierce, "pierce", modifiers),
    knockback: limited(row.knockback, "knockback", modifiers),
    evolvesWith: row.evolvesWith,
  };
}

function statsOf({ loadout }: Config, modifiers: Modifier[]): Kit["stats"] {
  const others = modifiers.map(({ statId }) => statId).filter((statId) => !WEAPON_STATS.includes(statId));
  return {
    ...Object.fromEntries(others.map((statId) => [statId, limited(0, statId, modifiers)])),
    max_health: limited(loadout.baseHealth, "max_health", modifiers),
    defense: limited(loadout.baseDefence, "defense", modifiers),
    movement_speed: limited(loadout.baseSpeed, "movement_speed", modifiers),
  };
}

/** Leaves out whatever a feature switch has turned off. */
export function kitFrom(config: Config, { worn, skills, bag }: Pick<Loadout, "worn" | "skills" | "bag">): Kit {
  const inUse = (slots: readonly (keyof Worn)[]): Item[] =>
    slots.flatMap((slot) => (isSlotOn(config, slot) && worn[slot]) || []);
  const modifiersIn = (slots: readonly (keyof Worn)[]): Modifier[] =>
    inUse(slots).flatMap((item) => modifiersOf(config, item));
  const armed = (items: Item[]): KitWeapon[] =>
    items.flatMap((item) => weaponOf(config, item, modifiersIn(ARMOUR_SLOTS)) ?? []);
  const weapons = armed(inUse(WEAPON_SLOTS));
  const brought = config.features.inventory ? bag : [];
  return {
    stats: statsOf(config, modifiersIn(SLOTS)),
    weapons: weapons.length > 0 ? weapons : armed([{ id: config.loadout.defaultKit.mainWeapon }]),
    skills: activeSkills(config, { worn, skills })
      .slice(0, FIELD_SKILLS)
      .map(({ id, skillEffect, skillPower, cooldownMs, skillEnergy }) => ({
        id,
        effect: skillEffect,
        power: skillPower,
        cooldownMs,
        energy: skillEnergy,
      })),
    bag: {
      ...bagSize(config),
      items: brought.map(({ key, item, x, y }) => ({
        key,
        itemId: item.id,
        value: 0,
        x,
        y,
        ...sizeOfItem(config, item.id),
      })),
    },
  };
}
