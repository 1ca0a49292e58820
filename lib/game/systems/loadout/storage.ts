import type { Config } from "../../kernel/definition.ts";
import { sum } from "../../kernel/lists.ts";
import type { Slices } from "../../kernel/slice.ts";
import { bagSize, byId, findWare, sizeOfItem } from "./catalogue.ts";
import { type Footprint, firstFit, fits, type Spot } from "./grid.ts";
import { type Item, type Loadout, loadoutSlice, type Packed, type StashRow, type Worn } from "./state.ts";

export function defaultWorn(config: Config): Worn {
  const { mainWeapon, secondaryWeapon, armour } = config.loadout.defaultKit;
  const worn: Worn = { mainWeapon: { id: mainWeapon, issued: true } };
  if (secondaryWeapon) worn.secondaryWeapon = { id: secondaryWeapon, issued: true };
  for (const id of armour) {
    const slot = byId(config.armour, id)?.armourSlot;
    if (slot) worn[slot] = { id, issued: true };
  }
  return worn;
}

function likeness({ id, level, issued, fitted = [], modTags = [] }: Item): string {
  return JSON.stringify([id, level, issued, fitted.map((piece) => [piece.id, piece.level]), modTags]);
}

/** Always succeeds: the stash's limit is for commands to keep. */
export function stow(loadout: Loadout, item: Item, count = 1): void {
  const row = loadout.stash.find((other) => likeness(other.item) === likeness(item));
  if (row) row.count += count;
  else loadout.stash.push({ key: ++loadout.lastKey, item, count });
}

export function footprints(config: Config, bag: readonly Packed[]): Footprint[] {
  return bag.map(({ item, x, y }) => ({ x, y, ...sizeOfItem(config, item.id) }));
}

/** `wanted` if the item fits there; with none wanted, the first free spot. */
export function spotFor(config: Config, bag: readonly Packed[], itemId: string, wanted?: Spot): Spot | undefined {
  const [grid, taken, size] = [bagSize(config), footprints(config, bag), sizeOfItem(config, itemId)];
  if (!wanted) return firstFit(grid, taken, size);
  return fits(grid, taken, { ...wanted, ...size }) ? wanted : undefined;
}

/** Staff may have resized the bag or an item. What no longer fits anywhere goes to the stash. */
function repack(config: Config, loadout: Loadout): void {
  const kept: Packed[] = [];
  const displaced: Packed[] = [];
  for (const packed of loadout.bag) (spotFor(config, kept, packed.item.id, packed) ? kept : displaced).push(packed);
  for (const packed of displaced) {
    const spot = spotFor(config, kept, packed.item.id);
    if (spot) kept.push({ ...packed, ...spot });
    else stow(loadout, packed.item);
  }
  loadout.bag = kept;
}

function complete(config: Config, stored: ReturnType<typeof loadoutSlice.read>): Loadout {
  const loadout = Object.assign(stored, {
    worn: stored.worn ?? defaultWorn(config),
    skills: stored.skills ?? [...config.loadout.defaultKit.weaponSkills],
  });
  if (!loadout.deployed) repack(config, loadout);
  return loadout;
}

/** A copy, as the next command will find it. */
export function loadoutOf(player: { modes: Slices }, config: Config): Loadout {
  return complete(config, JSON.parse(JSON.stringify(loadoutSlice.read(player))));
}

export function editLoadout(draft: { state: { modes: Slices }; config: Config }): Loadout {
  return complete(draft.config, loadoutSlice.edit(draft));
}

export type Holding = StashRow & { inBag: boolean };

/** All that is not worn, the stash first. */
export function holdings({ stash, bag }: Loadout): Holding[] {
  return [
    ...stash.map((row) => ({ ...row, inBag: false })),
    ...bag.map(({ key, item }) => ({ key, item, count: 1, inBag: true })),
  ];
}

export function countOf(loadout: Loadout, itemId: string): number {
  return sum(holdings(loadout).map(({ item, count }) => (item.id === itemId ? count : 0)));
}

/** Removes them from the bag or the stash, and gives a copy. Nothing if there are too few. */
export function takeItems(loadout: Loadout, key: number, count = 1): Item | undefined {
  const held = holdings(loadout).find((each) => each.key === key);
  if (!held || held.count < count) return undefined;
  loadout.bag = loadout.bag.filter((packed) => packed.key !== key);
  loadout.stash = loadout.stash
    .map((row) => (row.key === key ? { ...row, count: row.count - count } : row))
    .filter((row) => row.count > 0);
  return JSON.parse(JSON.stringify(held.item));
}

/** Uses up to `count` of an item that has no state of its own. */
export function consume(loadout: Loadout, itemId: string, count: number): void {
  let left = count;
  for (const held of holdings(loadout)) {
    if (held.item.id !== itemId || left <= 0) continue;
    takeItems(loadout, held.key, Math.min(held.count, left));
    left -= held.count;
  }
}

/** What is fitted in an item is sold with it. Levels and mod tags add nothing, so upgrading is no way to gain. */
export function worthOf(config: Config, item: Item): number {
  const sold = [...(item.issued ? [] : [item]), ...(item.fitted ?? [])];
  return sum(sold.map(({ id }) => findWare(config, id)?.sellPrice ?? 0));
}
