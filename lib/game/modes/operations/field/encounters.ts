import { at } from "../../../kernel/lists.ts";
import { heal } from "./damage.ts";
import type { Field } from "./field.ts";
import { PIXEL, percentOf, TILE, within } from "./geometry.ts";
import { dropLoot } from "./loot.ts";
import type { RoomKind } from "./rooms.ts";
import { spawn } from "./spawning.ts";
import { isInside } from "./terrain.ts";

export const FIGHTING_KINDS: RoomKind[] = ["fight", "miniboss", "boss"];
const SWARM_PER_ENEMY = 3;
/** The next wave comes when this few are left, or this much later. */
const STRAGGLERS = 2;
const WAVE_TICKS = 240;
const CLEAR_HEAL_PERCENT = 4;
const CRATE_REACH = 56 * PIXEL;
const CRATE_DROPS = 2;

export function sendWave(field: Field, size: number): void {
  const { setup, random } = field;
  if (random.below(100) < setup.swarmPercent) spawn(field, "swarm", size * SWARM_PER_ENEMY);
  else
    for (let left = size; left > 0; left--)
      spawn(field, random.below(100) < setup.elitePercent ? "elite" : "common", 1);
}

function enterRoom(field: Field, room: number): void {
  const { world, setup, random, terrain } = field;
  world.room = room;
  if (!world.visited.includes(room)) world.visited.push(room);
  const { kind } = at(terrain.rooms, room);
  if (!FIGHTING_KINDS.includes(kind) || world.cleared.includes(room)) return;
  if (kind === "fight" && world.spawnBudget < setup.enemiesPerFight.least) return;
  const waiting =
    kind === "fight"
      ? Math.min(random.between(setup.enemiesPerFight.least, setup.enemiesPerFight.most), world.spawnBudget)
      : 0;
  world.spawnBudget -= waiting;
  world.fight = { room, waiting, nextWave: world.tick };
  if (kind === "miniboss" || kind === "boss") spawn(field, kind, 1);
  field.signals.push({ type: "sealed" });
}

function clearRoom(field: Field, room: number): void {
  const { world } = field;
  world.fight = null;
  world.cleared.push(room);
  world.enemyShots = [];
  dropLoot(field, world.hero, 1);
  heal(field, percentOf(field.build.maxHealth, CLEAR_HEAL_PERCENT));
  field.signals.push({ type: "cleared" });
}

/** Seals a room once the hero is a step inside it, feeds its fight, and opens it when that is won. */
export function runEncounters(field: Field): void {
  const { world, terrain } = field;
  const { fight, hero, tick } = world;
  if (!fight) {
    const room = terrain.rooms.findIndex((each) => isInside(each, hero, TILE));
    if (room >= 0 && room !== world.room) enterRoom(field, room);
  } else if (fight.waiting > 0 && (tick >= fight.nextWave || world.enemies.length <= STRAGGLERS)) {
    const size = Math.min(fight.waiting, field.setup.waveSize);
    fight.waiting -= size;
    fight.nextWave = tick + WAVE_TICKS;
    sendWave(field, size);
  } else if (fight.waiting === 0 && world.enemies.length === 0 && world.extraction.ticksLeft === null) {
    clearRoom(field, fight.room);
  }
}

export function isAtCrate({ world, terrain }: Field): boolean {
  const { kind, centre } = at(terrain.rooms, world.room);
  return kind === "supply" && !world.cleared.includes(world.room) && within(world.hero, centre, CRATE_REACH);
}

export function openCrate(field: Field): void {
  const { world, terrain } = field;
  world.cleared.push(world.room);
  dropLoot(field, at(terrain.rooms, world.room).centre, CRATE_DROPS);
  field.signals.push({ type: "crateOpened" });
}

/** The start, the exit, and crossings of four corridors with nothing left to fight. None while a room is sealed. */
export function warpTargets({ world, terrain, setup }: Field): number[] {
  if (world.fight || !setup.switches.warp) return [];
  const isSafe = (room: number, kind: RoomKind): boolean =>
    (FIGHTING_KINDS.includes(kind) ? world.cleared : world.visited).includes(room);
  return terrain.rooms.flatMap(({ kind, links }, room) =>
    kind === "start" || kind === "exit" || (links.length === 4 && isSafe(room, kind)) ? [room] : [],
  );
}

export function warp(field: Field, room: number): boolean {
  if (!warpTargets(field).includes(room)) return false;
  Object.assign(field.world.hero, at(field.terrain.rooms, room).centre);
  enterRoom(field, room);
  field.signals.push({ type: "warped" });
  return true;
}
