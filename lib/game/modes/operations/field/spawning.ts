import { at } from "../../../kernel/lists.ts";
import { kindOf } from "./damage.ts";
import type { Field } from "./field.ts";
import { type Point, TILE, within } from "./geometry.ts";
import { canStand } from "./terrain.ts";
import type { Rank } from "./world.ts";

const MOST_ENEMIES = 160;
const ARRIVAL_TICKS = 27;
const ELITE_HEALTH_TIMES = 5;
const BREATHING_ROOM = 4 * TILE;
const TRIES = 12;

/** Away from the hero if a few tries find such a spot. The centre is always clear. */
function spawnPoint({ world, terrain, random }: Field): Point {
  const room = at(terrain.rooms, world.room);
  const { centre, reach } = room;
  for (let tried = 0; tried < TRIES; tried++) {
    const [x, y] = [centre.x + random.between(-reach.x, reach.x), centre.y + random.between(-reach.y, reach.y)];
    if (canStand(terrain, room, x, y) && !within({ x, y }, world.hero, BREATHING_ROOM)) return { x, y };
  }
  return centre;
}

/** In the hero's room, after a warning on the floor. */
export function spawn(field: Field, rank: Rank, count: number): void {
  const { world, setup, random } = field;
  for (let left = count; left > 0 && world.enemies.length < MOST_ENEMIES; left--) {
    const kind = random.below(setup.enemies.common.length);
    const health = kindOf(setup, { rank, kind }).health * (rank === "elite" ? ELITE_HEALTH_TIMES : 1);
    const point = spawnPoint(field);
    world.enemies.push({
      id: world.nextId++,
      ...point,
      rank,
      kind,
      health,
      maxHealth: health,
      phase: "arriving",
      phaseBegan: world.tick,
      phaseEnds: world.tick + ARRIVAL_TICKS + random.below(12),
      attacks: 0,
      aim: { x: 0, y: 0 },
      hitAt: -1,
    });
  }
}
