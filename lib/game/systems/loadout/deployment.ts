import type { Draft } from "../../kernel/command.ts";
import type { Config } from "../../kernel/definition.ts";
import type { Slices } from "../../kernel/slice.ts";
import { allWares, isOffered, isSlotOn, MEDKIT } from "./catalogue.ts";
import { type KitSlot, MAX_SKILLS, SLOTS } from "./config.ts";
import type { LootKind } from "./field-kinds.ts";
import { kitFrom } from "./fighting.ts";
import type { BagItem, Kit } from "./kit.ts";
import { type Loadout, loadoutSlice } from "./state.ts";
import { consume, countOf, defaultWorn, editLoadout, loadoutOf, spotFor, stow } from "./storage.ts";

// All that an operation needs to know of the loadout.

type Player = { modes: Slices };

export function kitOf(player: Player, config: Config): Kit {
  return kitFrom(config, loadoutOf(player, config));
}

export function defaultKit(config: Config): Kit {
  return kitOf({ modes: {} }, config);
}

/** For showing only: the player as a free contract fields them, in a default kit that cannot be changed. */
export function withIssuedLoadout<Holder extends Player>(player: Holder): Holder {
  const state = { ...player, modes: {} };
  loadoutSlice.edit({ state }).deployed = { slots: [], medkits: 0 };
  return state;
}

export function medkitsOf(player: Player, config: Config): { count: number; healPercent: number } {
  const { medkitsCarried, medkitHeal } = config.loadout.medkit;
  return { count: Math.min(countOf(loadoutOf(player, config), MEDKIT), medkitsCarried), healPercent: medkitHeal };
}

export function lootTable(config: Config): LootKind[] {
  return allWares(config)
    .filter((ware) => ware.lootWeight > 0 && isOffered(config, ware))
    .map(({ id, bagWidth, bagHeight, sellPrice, lootWeight }) => ({
      itemId: id,
      width: bagWidth,
      height: bagHeight,
      value: sellPrice,
      weight: lootWeight,
      highGrade: sellPrice >= config.loadout.highGradeFrom,
    }));
}

/** Finds may overfill the stash. Asking this before each operation keeps that to what one of them brings. */
export function hasRoomToDeploy(player: Player, config: Config): boolean {
  return loadoutOf(player, config).stash.length <= config.loadout.stashRows;
}

/** What a feature switch keeps out of the field is not at risk either. */
export function deployLoadout(draft: Draft): void {
  const { state, config } = draft;
  const loadout = editLoadout(draft);
  if (!config.features.inventory) for (const { item } of loadout.bag.splice(0)) stow(loadout, item);
  const slots = SLOTS.filter((slot) => isSlotOn(config, slot));
  loadout.deployed = { slots, medkits: medkitsOf(state, config).count };
}

export type DeploymentOutcome = { medkitsLeft: number } & ({ kind: "home"; bag: BagItem[] } | { kind: "lost" });

function bringHome(loadout: Loadout, bag: BagItem[]): void {
  const brought = new Map(loadout.bag.map((packed) => [packed.key, packed]));
  loadout.bag = bag.map(({ key, itemId, x, y }) => ({
    ...(brought.get(key) ?? { key: ++loadout.lastKey, item: { id: itemId } }),
    x,
    y,
  }));
}

function lose(config: Config, loadout: Loadout, slots: KitSlot[]): void {
  const issued = defaultWorn(config);
  loadout.bag = [];
  for (const slot of slots) {
    delete loadout.worn[slot];
    if (issued[slot]) loadout.worn[slot] = issued[slot];
  }
  // The default weapons come with their skills, as far as there is room beside the player's own.
  if (slots.includes("mainWeapon"))
    loadout.skills = [...new Set([...loadout.skills, ...config.loadout.defaultKit.weaponSkills])].slice(0, MAX_SKILLS);
}

/** Does nothing to a loadout that is at home, so that no outcome counts twice. */
export function settleLoadout(draft: Draft, outcome: DeploymentOutcome): void {
  const loadout = editLoadout(draft);
  const { deployed } = loadout;
  loadout.deployed = null;
  if (!deployed) return;
  const used = deployed.medkits - outcome.medkitsLeft;
  if (used >= 0) consume(loadout, MEDKIT, used);
  else if (outcome.kind === "home") stow(loadout, { id: MEDKIT }, -used);
  if (outcome.kind === "home") bringHome(loadout, outcome.bag);
  else lose(draft.config, loadout, deployed.slots);
}

/** For an operation that left the loadout at home. They go in its bag, as any finds do, or else in the stash. */
export function packFinds(draft: Draft, bag: BagItem[]): void {
  const loadout = editLoadout(draft);
  for (const { itemId: id, x, y } of bag) {
    const spot = spotFor(draft.config, loadout.bag, id, { x, y }) ?? spotFor(draft.config, loadout.bag, id);
    if (spot) loadout.bag.push({ key: ++loadout.lastKey, item: { id }, ...spot });
    else stow(loadout, { id });
  }
}
