import * as z from "zod/mini";
import { kind, localized, sns } from "../../kernel/fields.ts";
import { integer, slug } from "../../kernel/schema.ts";
import { PERK_EFFECTS } from "./field-kinds.ts";
import { SKILL_EFFECTS, WEAPON_STYLES } from "./kit.ts";

export const WEAPON_SLOTS = ["mainWeapon", "secondaryWeapon"] as const;
export const ARMOUR_SLOTS = ["head", "body", "hands", "feet"] as const;
export const SLOTS = [...WEAPON_SLOTS, ...ARMOUR_SLOTS] as const;
export type WeaponSlot = (typeof WEAPON_SLOTS)[number];
export type KitSlot = (typeof SLOTS)[number];

export const TAG_LEVELS = ["majorTag", "middleTag", "minorTag"] as const;
export type TagLevel = (typeof TAG_LEVELS)[number];
export const PART_SLOTS = ["tip", "sight", "grip"] as const;
const WEAPON_ICONS = ["rifle", "pistol", "shotgun", "dagger", "sword", "spear", "wand", "bow"] as const;
const SALVAGE_ICONS = ["nut", "cloth", "coil", "flask", "battery", "plate", "lens", "crystal"] as const;

export const MAX_SKILLS = 10;
export const MAX_SOCKETS = 4;
export const MAX_FITTED = PART_SLOTS.length + MAX_SOCKETS;
export const MAX_LEVEL = 20;
export const MAX_BAG_SIDE = 8;
const MAX_STASH_ROWS = 200;

const tagReference = kind("itemTag", slug);

/** Tags are data, so a new class of weapon is a new row. */
const tagSchema = z.strictObject({
  id: slug,
  name: localized(24),
  tagKind: z.enum([...TAG_LEVELS, "modTag"]),
  retired: z.boolean(),
});

const tagsSchema = z.strictObject({ majorTag: tagReference, middleTag: tagReference, minorTag: tagReference });
export type Tags = z.infer<typeof tagsSchema>;

const modifierSchema = z.strictObject({
  /** Any id: one that no rule reads yet is carried along. */
  statId: z.string().check(
    z.regex(/^[a-z][a-z0-9_]{0,31}$/),
    z.refine((id) => !(id in Object.prototype)),
  ),
  statOperation: z.enum(["addAmount", "multiplyPercent"]),
  statAmount: integer(-1000, 1000),
});
export type Modifier = z.infer<typeof modifierSchema>;
const modifiers = z.array(modifierSchema).check(z.minLength(1), z.maxLength(6));

const named = { id: slug, name: localized(30) };
const traded = {
  bagWidth: integer(1, MAX_BAG_SIDE),
  bagHeight: integer(1, MAX_BAG_SIDE),
  /** Without one, the supply shop does not stock it. */
  price: z.nullable(sns(1)),
  sellPrice: sns(0),
  lootWeight: integer(0, 10_000),
  retired: z.boolean(),
};
const sockets = integer(0, MAX_SOCKETS);

const weaponSchema = z.strictObject({
  ...named,
  itemIcon: z.enum(WEAPON_ICONS),
  classTags: tagsSchema,
  sockets,
  ...traded,
});
export type Weapon = z.infer<typeof weaponSchema>;

/** A weapon fights with the row that has its id. */
const weaponStatsSchema = z.strictObject({
  id: slug,
  attackStyle: z.enum(WEAPON_STYLES),
  hitDamage: integer(1, 999),
  intervalMs: integer(60, 5000),
  attackRange: integer(20, 600),
  projectiles: integer(1, 12),
  spread: integer(0, 360),
  pierce: integer(0, 20),
  knockback: integer(0, 100),
  evolvesWith: z.nullable(z.enum(PERK_EFFECTS)),
  retired: z.boolean(),
});

const skillSchema = z.strictObject({
  ...named,
  skillSlot: z.enum([...WEAPON_SLOTS, "eitherWeapon"]),
  classTags: tagsSchema,
  skillEffect: z.enum(SKILL_EFFECTS),
  skillPower: integer(1, 999),
  cooldownMs: integer(500, 120_000),
  skillEnergy: integer(0, 100),
  retired: z.boolean(),
});
export type WeaponSkill = z.infer<typeof skillSchema>;

const armourSchema = z.strictObject({ ...named, armourSlot: z.enum(ARMOUR_SLOTS), modifiers, sockets, ...traded });

/** It fits the weapons that have `fitsTag` at any level. */
const partSchema = z.strictObject({
  ...named,
  partSlot: z.enum(PART_SLOTS),
  fitsTag: tagReference,
  modifiers,
  ...traded,
});

const moduleSchema = z.strictObject({
  ...named,
  moduleFor: z.enum(["weapons", "armour"]),
  modTag: tagReference,
  modifiers,
  ...traded,
});

const salvageSchema = z.strictObject({ ...named, itemIcon: z.enum(SALVAGE_ICONS), ...traded });

const cost = {
  workFee: sns(0),
  materials: z
    .array(z.strictObject({ salvageId: kind("salvage", slug), materialCount: integer(1, 99) }))
    .check(z.maxLength(4)),
};
const costSchema = z.strictObject(cost);
export type WorkCost = z.infer<typeof costSchema>;

const recipeSchema = z.strictObject({ id: slug, craftedItem: slug, ...cost, retired: z.boolean() });
export type CraftingRecipe = z.infer<typeof recipeSchema>;

const weaponReference = kind("weapon", slug);

function table<Row extends z.ZodMiniType>(row: Row): z.ZodMiniArray<Row> {
  return z.array(row).check(z.maxLength(200));
}

export const loadoutSections = {
  loadout: z.strictObject({
    baseHealth: integer(1, 9999),
    baseDefence: integer(0, 999),
    baseSpeed: integer(40, 400),
    defaultKit: z.strictObject({
      mainWeapon: weaponReference,
      secondaryWeapon: z.nullable(weaponReference),
      armour: z.array(kind("armour", slug)).check(z.maxLength(ARMOUR_SLOTS.length)),
      weaponSkills: z.array(kind("weaponSkill", slug)).check(z.maxLength(MAX_SKILLS)),
    }),
    bagWidth: integer(2, MAX_BAG_SIDE),
    bagHeight: integer(2, MAX_BAG_SIDE),
    stashRows: integer(1, MAX_STASH_ROWS),
    /** The most that sales pay. */
    snsPerDay: sns(0),
    highGradeFrom: sns(0),
    medkit: z.strictObject({
      name: localized(30),
      price: z.nullable(sns(1)),
      sellPrice: sns(0),
      medkitHeal: integer(1, 100),
      medkitsCarried: integer(0, 3),
    }),
    maxItemLevel: integer(1, MAX_LEVEL),
    percentPerItemLevel: integer(0, 100),
    /** Times the present level, as `moduleUpgradeCost` is. */
    itemLevelCost: costSchema,
    maxModuleLevel: integer(1, MAX_LEVEL),
    percentPerModuleLevel: integer(0, 100),
    moduleUpgradeCost: costSchema,
    /** Added to the strength of a module whose tag its host has been given. */
    modTagPercent: integer(0, 200),
    modTagCost: costSchema,
  }),
  itemTags: table(tagSchema),
  weapons: table(weaponSchema),
  weaponStats: table(weaponStatsSchema),
  weaponSkills: table(skillSchema),
  armour: table(armourSchema),
  weaponParts: table(partSchema),
  itemModules: table(moduleSchema),
  salvageItems: table(salvageSchema),
  craftingRecipes: table(recipeSchema),
};
