import type { Config } from "../../kernel/definition.ts";
import { hasDuplicates, sum } from "../../kernel/lists.ts";
import { byId, findWare, goesIn } from "../loadout/catalogue.ts";
import { SLOTS, type WorkCost } from "../loadout/config.ts";
import { modulesIn, socketsOf, suits } from "../loadout/customise.ts";
import type { KitPiece } from "../loadout/state.ts";
import { type Item, type Loadout, levelOf, loadoutSlice } from "../loadout/state.ts";
import { defaultWorn, editLoadout, loadoutOf, spotFor, stow } from "../loadout/storage.ts";
import { type CarryOver, leave, take } from "./allowance.ts";
import { wareWorth } from "./worth.ts";

function workWorth(config: Config, { workFee, materials }: WorkCost): number {
  return workFee + sum(materials.map(({ salvageId, materialCount }) => materialCount * wareWorth(config, salvageId)));
}

function levelsWorth(config: Config, piece: KitPiece): number {
  const { itemLevelCost, moduleUpgradeCost } = config.loadout;
  const [level, cost] = [levelOf(piece), byId(config.itemModules, piece.id) ? moduleUpgradeCost : itemLevelCost];
  return ((level * (level - 1)) / 2) * workWorth(config, cost);
}

function isFromKit(config: Config, { id, issued }: Item): boolean {
  return issued === true && Object.values(defaultWorn(config)).some((item) => item.id === id);
}

/** With all that is fitted in it, and the work that went into them. The default kit itself is free. */
function itemWorth(config: Config, item: Item): number {
  const { fitted = [], modTags = [] } = item;
  return (
    sum((isFromKit(config, item) ? fitted : [item, ...fitted]).map(({ id }) => wareWorth(config, id))) +
    sum([item, ...fitted].map((piece) => levelsWorth(config, piece))) +
    modTags.length * workWorth(config, config.loadout.modTagCost)
  );
}

/** Whether this config's workbench could have made it. */
function isPossible(config: Config, item: Item): boolean {
  const { fitted = [], modTags = [] } = item;
  const { maxItemLevel, maxModuleLevel } = config.loadout;
  return (
    findWare(config, item.id) !== undefined &&
    levelOf(item) <= maxItemLevel &&
    fitted.every((piece) => suits(config, piece.id, item) && levelOf(piece) <= maxModuleLevel) &&
    !hasDuplicates(fitted.map(({ id }) => byId(config.weaponParts, id)?.partSlot ?? `module:${id}`)) &&
    Math.max(modulesIn(config, item).length, modTags.length) <= socketsOf(config, item) &&
    modTags.every((tagId) => byId(config.itemTags, tagId)?.tagKind === "modTag")
  );
}

/** Only what is worn can be free, which bounds the rest. */
function takeItems(carryOver: CarryOver, item: Item, count: number, least: 0 | 1): number {
  if (isPossible(carryOver.config, item))
    return take(carryOver, "loadout", count, Math.max(itemWorth(carryOver.config, item), least));
  leave(carryOver, "loadout", "unknown", count);
  return 0;
}

/** The guest's outfit replaces a default kit that is at home. Otherwise what it has of its own goes in the stash. */
function carryOutfit(carryOver: CarryOver, own: Loadout, theirs: Loadout): void {
  const { config } = carryOver;
  const replaces = !own.deployed && Object.values(own.worn).every((item) => itemWorth(config, item) === 0);
  for (const slot of SLOTS) {
    const item = theirs.worn[slot];
    if (!item && replaces && slot !== "mainWeapon") delete own.worn[slot];
    if (!item || (!replaces && itemWorth(config, item) === 0) || takeItems(carryOver, item, 1, 0) === 0) continue;
    if (replaces && goesIn(config, item.id, slot)) own.worn[slot] = item;
    else stow(own, item);
  }
  if (replaces) own.skills = theirs.skills.filter((skillId) => byId(config.weaponSkills, skillId));
  else if (theirs.skills.some((skillId) => !own.skills.includes(skillId))) leave(carryOver, "skills", "occupied");
}

/** A loadout that was in the field comes as it left home. As with finds, the stash may overfill. */
export function carryLoadout(carryOver: CarryOver): void {
  const { guest, config } = carryOver;
  if (!loadoutSlice.read(guest).worn) return;
  const [own, theirs] = [editLoadout(carryOver), loadoutOf(guest, config)];
  carryOutfit(carryOver, own, theirs);
  for (const { item, x, y } of theirs.bag) {
    if (takeItems(carryOver, item, 1, 1) === 0) continue;
    const spot = !own.deployed && spotFor(config, own.bag, item.id, { x, y });
    if (spot) own.bag.push({ key: ++own.lastKey, item, ...spot });
    else stow(own, item);
  }
  for (const { item, count } of theirs.stash) {
    const taken = takeItems(carryOver, item, count, 1);
    if (taken > 0) stow(own, item, taken);
  }
}
