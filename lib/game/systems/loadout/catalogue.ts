import type { Config } from "../../kernel/definition.ts";
import { LOCALES, type Localized } from "../../kernel/locale.ts";
import type { Feature } from "../features/config.ts";
import { type KitSlot, WEAPON_SLOTS } from "./config.ts";
import type { Size } from "./grid.ts";

export const MEDKIT = "medkit";

/** The config's lists of things that can be owned. They share one space of ids. */
export const ITEM_LISTS = ["weapons", "armour", "weaponParts", "itemModules", "salvageItems"] as const;
type ItemList = (typeof ITEM_LISTS)[number];

type Medkit = Omit<Config["salvageItems"][number], "itemIcon"> & { list: "medkit" };

/** What the config says of an item. */
export type Ware = { [List in ItemList]: Config[List][number] & { list: List } }[ItemList] | Medkit;

export function allWares(config: Config): Ware[] {
  const { name, price, sellPrice } = config.loadout.medkit;
  const unfound = { bagWidth: 1, bagHeight: 1, lootWeight: 0, retired: false };
  const listed = ITEM_LISTS.flatMap((list) => config[list].map((entry) => ({ ...entry, list }) as Ware));
  return [{ list: "medkit", id: MEDKIT, name, price, sellPrice, ...unfound }, ...listed];
}

/** Nothing for an item of another installation, which is kept, takes one square and does nothing. */
export function findWare(config: Config, itemId: string): Ware | undefined {
  if (itemId === MEDKIT) return allWares(config)[0];
  for (const list of ITEM_LISTS) {
    const entry = byId<Config[ItemList][number]>(config[list], itemId);
    if (entry) return { ...entry, list } as Ware;
  }
}

export function byId<Entry extends { id: string }>(list: readonly Entry[], id: string | undefined): Entry | undefined {
  return list.find((entry) => entry.id === id);
}

export function sizeOfItem(config: Config, itemId: string): Size {
  const ware = findWare(config, itemId);
  return { width: ware?.bagWidth ?? 1, height: ware?.bagHeight ?? 1 };
}

export function bagSize({ loadout }: Config): Size {
  return { width: loadout.bagWidth, height: loadout.bagHeight };
}

function nameOr(entry: { name: Localized } | undefined, id: string): Localized {
  return entry?.name ?? (Object.fromEntries(LOCALES.map((locale) => [locale, id])) as Localized);
}

/** Of an item or a skill. */
export function nameOfItem(config: Config, itemId: string): Localized {
  return nameOr(findWare(config, itemId) ?? byId(config.weaponSkills, itemId), itemId);
}

export function nameOfTag(config: Config, tagId: string): Localized {
  return nameOr(byId(config.itemTags, tagId), tagId);
}

const SWITCH_OF_LIST: Partial<Record<Ware["list"], Feature>> = {
  weapons: "equipmentWeapons",
  armour: "equipmentArmour",
  weaponParts: "customisation",
  itemModules: "customisation",
};

/** Whether it can still be bought, crafted or found. */
export function isOffered({ features }: Config, { list, retired }: Ware): boolean {
  const feature = SWITCH_OF_LIST[list];
  return !retired && (!feature || features[feature]);
}

export function isWeaponSlot(slot: KitSlot): boolean {
  return WEAPON_SLOTS.some((each) => each === slot);
}

export function isSlotOn({ features }: Config, slot: KitSlot): boolean {
  return isWeaponSlot(slot) ? features.equipmentWeapons : features.equipmentArmour;
}

export function goesIn(config: Config, itemId: string, slot: KitSlot): boolean {
  const ware = findWare(config, itemId);
  return ware?.list === "armour" ? ware.armourSlot === slot : ware?.list === "weapons" && isWeaponSlot(slot);
}
