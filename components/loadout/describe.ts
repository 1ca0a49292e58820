import type { Translate } from "@/lib/client/language.ts";
import type { Config } from "@/lib/game/kernel/definition.ts";
import { findWare, nameOfItem, nameOfTag } from "@/lib/game/systems/loadout/catalogue.ts";
import { type Modifier, TAG_LEVELS, type Tags, type WeaponSkill } from "@/lib/game/systems/loadout/config.ts";
import { weaponOf } from "@/lib/game/systems/loadout/fighting.ts";
import type { KitWeapon } from "@/lib/game/systems/loadout/kit.ts";
import { ownModifiers } from "@/lib/game/systems/loadout/modifiers.ts";
import type { WhyOff } from "@/lib/game/systems/loadout/skills.ts";
import type { Item } from "@/lib/game/systems/loadout/state.ts";
import { loadoutMessages as m, skillEffects, statNames } from "@/lib/i18n/loadout/messages.ts";
import { kitSlotNames, listNames } from "@/lib/i18n/loadout/names.ts";
import type { Messages } from "@/lib/i18n/translate.ts";

const STAT_NAMES: Messages = statNames;
const DOT = " · ";

export function statName(statId: string, t: Translate): string {
  const name = STAT_NAMES[statId];
  return name ? t(name) : statId;
}

function modifierText({ statId, statOperation, statAmount }: Modifier, t: Translate): string {
  const sum = statAmount < 0 ? `−${-statAmount}` : `+${statAmount}`;
  return `${statName(statId, t)}\u00a0${statOperation === "addAmount" ? sum : `×${statAmount / 100}`}`;
}

export function tagsText(config: Config, tags: Tags, t: Translate): string {
  return TAG_LEVELS.map((level) => t(nameOfTag(config, tags[level]))).join(" › ");
}

export function itemTitle(config: Config, { id, level }: Item, t: Translate): string {
  const name = t(nameOfItem(config, id));
  return level ? t(m.withLevel, { name, level }) : name;
}

function weaponText({ damage, projectiles, intervalMs, range, pierce }: KitWeapon, t: Translate): string {
  const rate = Math.round(10_000 / intervalMs) / 10;
  const numbers = t(m.weaponNumbers, { damage: projectiles > 1 ? `${damage}×${projectiles}` : damage, rate, range });
  return pierce > 0 ? `${numbers}${DOT}${t(statNames.pierce)}\u00a0${pierce}` : numbers;
}

/** What it does. `host` is the item that a module sits in. */
export function effectText(config: Config, item: Item, t: Translate, host?: Item): string {
  const weapon = weaponOf(config, item);
  if (weapon) return weaponText(weapon, t);
  return ownModifiers(config, item, host)
    .map((modifier) => modifierText(modifier, t))
    .join(DOT);
}

/** What it is, and where it goes. */
export function kindText(config: Config, itemId: string, t: Translate): string {
  const ware = findWare(config, itemId);
  switch (ware?.list) {
    case "weapons":
      return `${tagsText(config, ware.classTags, t)}${DOT}${t(m.sockets, { count: ware.sockets })}`;
    case "armour":
      return `${t(kitSlotNames[ware.armourSlot])}${DOT}${t(m.sockets, { count: ware.sockets })}`;
    case "weaponParts":
      return t(m.partKind, { place: t(kitSlotNames[ware.partSlot]), tag: t(nameOfTag(config, ware.fitsTag)) });
    case "itemModules":
      return t(m.moduleKind, { host: t(listNames[ware.moduleFor]), tag: t(nameOfTag(config, ware.modTag)) });
    case "salvageItems":
      return t(m.salvageKind, { worth: ware.sellPrice });
    case "medkit":
      return t(m.medkitKind, { percent: config.loadout.medkit.medkitHeal, most: config.loadout.medkit.medkitsCarried });
    default:
      return t(m.unknownItem);
  }
}

/** Its parts, modules and mod tags. */
export function extrasText(config: Config, { fitted = [], modTags = [] }: Item, t: Translate): string {
  const tags = modTags.map((id) => `#${t(nameOfTag(config, id))}`);
  return [...fitted.map((piece) => itemTitle(config, piece, t)), ...tags].join(DOT);
}

export function skillText({ skillEffect, skillPower, cooldownMs, skillEnergy }: WeaponSkill, t: Translate): string {
  const effect = t(skillEffects[skillEffect], { power: skillPower, seconds: skillPower / 10 });
  return `${effect}${DOT}${t(m.skillCosts, { seconds: cooldownMs / 1000, energy: skillEnergy })}`;
}

export function whyOffText(config: Config, skill: WeaponSkill, why: WhyOff, t: Translate): string {
  const slot = t(kitSlotNames[skill.skillSlot]);
  if (why.reason !== "wrongTag") return t(m[why.reason], { slot });
  return t(m.wrongTag, { needs: t(nameOfTag(config, skill.classTags[why.level])), has: t(nameOfTag(config, why.has)) });
}
