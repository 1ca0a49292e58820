import type { Config } from "../../kernel/definition.ts";
import { bestOf } from "../../kernel/lists.ts";
import { byId } from "./catalogue.ts";
import { TAG_LEVELS, type TagLevel, WEAPON_SLOTS, type WeaponSkill, type WeaponSlot } from "./config.ts";
import type { Loadout, Worn } from "./state.ts";

export type WhyOff =
  | { reason: "noWeapon" }
  /** The weapon that it needs is in the other slot. */
  | { reason: "wrongSlot" }
  /** The first level at which the closest weapon differs. */
  | { reason: "wrongTag"; level: TagLevel; has: string };

/** Nothing for an active skill: one whose slot holds a weapon with all three of its tags. */
export function whyOff(config: Config, worn: Worn, { skillSlot, classTags }: WeaponSkill): WhyOff | undefined {
  const isAllowed = (slot: WeaponSlot): boolean => skillSlot === "eitherWeapon" || skillSlot === slot;
  const held = WEAPON_SLOTS.flatMap((slot) => {
    const tags = byId(config.weapons, worn[slot]?.id)?.classTags;
    return tags ? [{ slot, tags, level: TAG_LEVELS.find((level) => tags[level] !== classTags[level]) }] : [];
  });
  const matching = held.filter(({ level }) => !level);
  if (matching.length > 0) return matching.some(({ slot }) => isAllowed(slot)) ? undefined : { reason: "wrongSlot" };
  const [closest] = bestOf(
    held.filter(({ slot }) => isAllowed(slot)),
    ({ level }) => (level ? TAG_LEVELS.indexOf(level) : 0),
  );
  if (!closest?.level) return { reason: "noWeapon" };
  return { reason: "wrongTag", level: closest.level, has: closest.tags[closest.level] };
}

export function equippedSkills(config: Config, { skills }: Pick<Loadout, "skills">): WeaponSkill[] {
  return skills.flatMap((id) => byId(config.weaponSkills, id) ?? []);
}

export function activeSkills(config: Config, loadout: Pick<Loadout, "worn" | "skills">): WeaponSkill[] {
  if (!config.features.equipmentSkills) return [];
  return equippedSkills(config, loadout).filter((skill) => !whyOff(config, loadout.worn, skill));
}
