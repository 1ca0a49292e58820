import { type FastRandom, fastRandom } from "../../../kernel/fast-random.ts";
import { at } from "../../../kernel/lists.ts";
import { type Build, buildOf } from "./build.ts";
import { type Point, TICKS_PER_SECOND } from "./geometry.ts";
import { planRooms } from "./rooms.ts";
import type { FieldSetup } from "./setup.ts";
import type { FieldSignal } from "./signals.ts";
import { buildTerrain, type Room, slideAlongWalls, type Terrain } from "./terrain.ts";
import type { World } from "./world.ts";

export const MAX_ENERGY = 100 * TICKS_PER_SECOND;

/** An operation in play. */
export interface Field {
  readonly setup: FieldSetup;
  readonly terrain: Terrain;
  readonly world: World;
  readonly random: FastRandom;
  /** The hero's numbers, with every Tac level. */
  build: Build;
  /** Of the last tick or action. */
  signals: FieldSignal[];
}

function firstWorld({ kit, medkits, spawnBudget, perks, seed }: FieldSetup, start: Room): World {
  const timers = { dashEnds: 0, dashReady: 0, safeUntil: 0, barrierEnds: 0, hasteEnds: 0, fireReady: 0 };
  return {
    tick: 0,
    randomState: seed,
    nextId: Math.max(0, ...kit.bag.items.map(({ key }) => key)) + 1,
    hero: {
      ...start.centre,
      health: kit.stats.max_health,
      energy: MAX_ENERGY,
      facing: 0,
      weapon: 0,
      medkits: medkits.count,
      ...timers,
      skillsReady: kit.skills.map(() => 0),
    },
    enemies: [],
    heroShots: [],
    enemyShots: [],
    drops: [],
    bag: kit.bag.items.map((item) => ({ ...item })),
    room: 0,
    visited: [0],
    cleared: [],
    fight: null,
    spawnBudget,
    extraction: { opened: null, ticksLeft: null },
    kills: 0,
    bossBeaten: false,
    level: 1,
    experience: 0,
    levels: {
      weapons: kit.weapons.map(() => 1),
      evolved: kit.weapons.map(() => false),
      skills: kit.skills.map(() => 1),
      perks: perks.map(() => 0),
    },
    offer: null,
    offersDue: [],
    ending: null,
  };
}

/** From the start, or from a snapshot, which is left as it is. */
export function openField(setup: FieldSetup, snapshot?: World): Field {
  const mapDice = fastRandom(setup.mapSeed);
  const terrain = buildTerrain(planRooms(setup, mapDice), setup.switches.obstacles, mapDice);
  const world = snapshot ? structuredClone(snapshot) : firstWorld(setup, at(terrain.rooms, 0));
  return { setup, terrain, world, random: fastRandom(world.randomState), build: buildOf(setup, world), signals: [] };
}

export function snapshotOf({ world, random }: Field): World {
  return structuredClone({ ...world, randomState: random.state() });
}

export function sealedRoom({ world, terrain }: Field): Room | undefined {
  return world.fight ? terrain.rooms[world.fight.room] : undefined;
}

export function move(field: Field, body: Point, by: Point): boolean {
  return slideAlongWalls(field.terrain, sealedRoom(field), body, by);
}

export function ticksOf(milliseconds: number): number {
  return Math.max(Math.round((milliseconds * TICKS_PER_SECOND) / 1000), 1);
}
