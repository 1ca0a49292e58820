import type { Footprint, Size } from "./grid.ts";

// A loadout as it fights: every level, part, module and modifier is already in these integers.

export const WEAPON_STYLES = ["shot", "swing"] as const;

export interface KitWeapon {
  id: string;
  style: (typeof WEAPON_STYLES)[number];
  damage: number;
  /** Between attacks. */
  intervalMs: number;
  /** In pixels. */
  range: number;
  /** Shots fired together. */
  projectiles: number;
  /** In degrees: between neighbouring shots, or the whole arc of a swing. */
  spread: number;
  /** Further enemies that a shot passes through. */
  pierce: number;
  /** In pixels. */
  knockback: number;
  /** The id of the Tac passive that it needs to evolve. */
  evolvesWith: string | null;
}

/**
 * `burst` fires a fan at the nearest enemy, `lunge` dashes through enemies, and `nova` strikes all around and clears
 * shots: for these, `power` is damage. `haste` doubles the rate of fire and `barrier` stops all damage, for `power`
 * tenths of a second. `mend` heals `power`.
 */
export const SKILL_EFFECTS = ["burst", "lunge", "nova", "haste", "barrier", "mend"] as const;

export interface KitSkill {
  id: string;
  effect: (typeof SKILL_EFFECTS)[number];
  power: number;
  cooldownMs: number;
  energy: number;
}

export interface BagItem extends Footprint {
  /** Tells apart the items of one bag. Those found in the field have keys above all that were brought. */
  key: number;
  itemId: string;
  /** In SNS. Only what was found counts as extracted value, so it is 0 for what was brought. */
  value: number;
}

export const FIELD_SKILLS = 3;

export interface Kit {
  /** By stat id. `max_health`, `defense` and `movement_speed` (pixels a second) are always there; others ride along. */
  stats: Record<string, number> & Record<"max_health" | "defense" | "movement_speed", number>;
  /** The main one first. There are one or two. */
  weapons: KitWeapon[];
  /** The first `FIELD_SKILLS` active ones. */
  skills: KitSkill[];
  bag: Size & { items: BagItem[] };
}
