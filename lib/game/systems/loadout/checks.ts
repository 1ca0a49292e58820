import { type Checks, daily } from "../../kernel/checks.ts";
import type { Config } from "../../kernel/definition.ts";
import { sum } from "../../kernel/lists.ts";
import { type ConfigProblem, type Path, problem, repeated } from "../../kernel/problem.ts";
import { byId, findWare, ITEM_LISTS, MEDKIT } from "./catalogue.ts";
import { TAG_LEVELS, type WorkCost } from "./config.ts";

type Problems = Iterable<ConfigProblem>;

function* mustExist(entry: { retired: boolean } | undefined, id: string, path: Path, mayBeRetired = false): Problems {
  if (!entry) yield problem("unknown_id", path, { id });
  else if (entry.retired && !mayBeRetired) yield problem("retired_id", path, { id });
}

/** An id names one thing across all the lists. */
function* checkSharedIds(config: Config): Problems {
  const lists = [...ITEM_LISTS, "weaponSkills"] as const;
  for (const list of lists) {
    const others = [MEDKIT, ...lists.flatMap((other) => (other === list ? [] : config[other].map(({ id }) => id)))];
    for (const [index, { id }] of config[list].entries())
      if (others.includes(id)) yield problem("duplicate_id", [list, index, "id"], { id });
  }
}

function* checkTags(config: Config): Problems {
  function* check(id: string, kinds: readonly string[], owner: { retired: boolean }, path: Path): Problems {
    const tag = byId(config.itemTags, id);
    yield* mustExist(tag, id, path, owner.retired);
    if (tag && !kinds.includes(tag.tagKind)) yield problem("tag_of_wrong_kind", path, { id });
  }
  for (const list of ["weapons", "weaponSkills"] as const)
    for (const [index, entry] of config[list].entries())
      for (const level of TAG_LEVELS)
        yield* check(entry.classTags[level], [level], entry, [list, index, "classTags", level]);
  for (const [index, part] of config.weaponParts.entries())
    yield* check(part.fitsTag, TAG_LEVELS, part, ["weaponParts", index, "fitsTag"]);
  for (const [index, module] of config.itemModules.entries())
    yield* check(module.modTag, ["modTag"], module, ["itemModules", index, "modTag"]);
}

function* checkWeaponStats({ weapons, weaponStats }: Config): Problems {
  for (const { id, retired } of weapons) {
    const row = byId(weaponStats, id);
    if (!row || (row.retired && !retired)) yield problem("weapon_without_stats", ["weaponStats"], { id });
  }
}

function* checkModifiers(config: Config): Problems {
  for (const list of ["armour", "weaponParts", "itemModules"] as const)
    for (const [index, { modifiers }] of config[list].entries())
      for (const [place, { statOperation, statAmount }] of modifiers.entries())
        if (statOperation === "multiplyPercent" && statAmount < 1)
          yield problem("too_small", [list, index, "modifiers", place, "statAmount"], { min: 1 });
}

function* checkDefaultKit(config: Config): Problems {
  const kit = config.loadout.defaultKit;
  const path = ["loadout", "defaultKit"];
  for (const slot of ["mainWeapon", "secondaryWeapon"] as const) {
    const id = kit[slot];
    if (id) yield* mustExist(byId(config.weapons, id), id, [...path, slot]);
  }
  for (const list of ["armour", "weaponSkills"] as const)
    for (const [index, id] of kit[list].entries())
      yield* mustExist(byId<{ id: string; retired: boolean }>(config[list], id), id, [...path, list, index]);
  yield* repeated(kit.weaponSkills, (index) => [...path, "weaponSkills", index]);
  const slots = kit.armour.map((id) => byId(config.armour, id)?.armourSlot);
  for (const [index, slot] of slots.entries())
    if (slot && slots.indexOf(slot) < index) yield problem("armour_slot_twice", [...path, "armour", index]);
}

function* checkSizes(config: Config): Problems {
  for (const list of ITEM_LISTS)
    for (const [index, ware] of config[list].entries())
      for (const side of ["bagWidth", "bagHeight"] as const)
        if (!ware.retired && ware[side] > config.loadout[side])
          yield problem("larger_than_bag", [list, index, side], { max: config.loadout[side] });
}

function* checkMaterials(config: Config): Problems {
  function* check({ materials }: WorkCost, path: Path, mayBeRetired = false): Problems {
    for (const [index, { salvageId: id }] of materials.entries())
      yield* mustExist(byId(config.salvageItems, id), id, [...path, "materials", index, "salvageId"], mayBeRetired);
  }
  for (const cost of ["itemLevelCost", "moduleUpgradeCost", "modTagCost"] as const)
    yield* check(config.loadout[cost], ["loadout", cost]);
  for (const [index, recipe] of config.craftingRecipes.entries()) {
    const { craftedItem: id, retired } = recipe;
    yield* check(recipe, ["craftingRecipes", index], retired);
    yield* mustExist(findWare(config, id), id, ["craftingRecipes", index, "craftedItem"], retired);
  }
}

/** If no purchase and no recipe adds to what a player's things sell for, then no chain of them does. */
function* checkTrade(config: Config): Problems {
  const { medkit, snsPerDay } = config.loadout;
  const wares = ITEM_LISTS.flatMap((list) => config[list].map((ware, index) => ({ ...ware, path: [list, index] })));
  for (const { price, sellPrice, retired, path } of [
    ...wares,
    { ...medkit, retired: false, path: ["loadout", "medkit"] },
  ]) {
    if (retired) continue;
    if (price !== null && sellPrice > price)
      yield problem("sells_above_cost", [...path, "sellPrice"], { worth: sellPrice, cost: price });
    if (snsPerDay > 0 && sellPrice > snsPerDay)
      yield problem("sells_above_cap", [...path, "sellPrice"], { max: snsPerDay });
  }
  const worthOf = (id: string): number => findWare(config, id)?.sellPrice ?? 0;
  for (const [index, { craftedItem, workFee, materials, retired }] of config.craftingRecipes.entries()) {
    const cost = workFee + sum(materials.map(({ salvageId, materialCount }) => worthOf(salvageId) * materialCount));
    if (!retired && worthOf(craftedItem) > cost)
      yield problem("sells_above_cost", ["craftingRecipes", index, "workFee"], { worth: worthOf(craftedItem), cost });
  }
}

export const loadoutChecks: Checks = {
  problems: [
    checkSharedIds,
    checkTags,
    checkWeaponStats,
    checkModifiers,
    checkDefaultKit,
    checkSizes,
    checkMaterials,
    checkTrade,
  ],
  gains: ({ loadout }) => [daily("lootSale", ["loadout", "snsPerDay"], loadout.snsPerDay)],
  fixedFields: {
    itemTags: ["tagKind"],
    weapons: ["classTags", "sockets"],
    armour: ["armourSlot", "sockets"],
    weaponParts: ["partSlot", "fitsTag"],
    itemModules: ["moduleFor"],
  },
};
