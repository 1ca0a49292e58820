import { at, bestOf } from "../../../kernel/lists.ts";
import { FIGHTING_KINDS } from "./encounters.ts";
import type { Field } from "./field.ts";
import { type Point, TILE } from "./geometry.ts";
import { stepsFrom } from "./rooms.ts";
import { isInside, type Room } from "./terrain.ts";

/** The exit once it is open. Until then the nearest room with something left in it, and the boss last. */
export function goalOf({ world, terrain: { rooms } }: Field): number {
  const steps = stepsFrom(rooms, world.room);
  const isWanted = ({ kind }: Room, index: number): boolean =>
    !world.extraction.opened && (kind === "supply" || FIGHTING_KINDS.includes(kind)) && !world.cleared.includes(index);
  const wanted = rooms.flatMap((room, index) => (isWanted(room, index) ? [index] : []));
  const [nearest] = bestOf(
    wanted,
    (index) => -at(steps, index) - (at(rooms, index).kind === "boss" ? rooms.length : 0),
  );
  return nearest ?? rooms.findIndex(({ kind }) => kind === "exit");
}

/** The room to walk into next on the shortest way to `goal`, or `goal` itself from inside it. */
export function nextRoomTowards({ world, terrain: { rooms } }: Field, goal: number): Room {
  const steps = stepsFrom(rooms, goal);
  const [next] = bestOf(at(rooms, world.room).links, (link) => -at(steps, link));
  return at(rooms, goal === world.room ? goal : (next ?? goal));
}

/** Where to head on the way to `goal`. A straight line to the next room meets a wall, so the door comes first. */
export function waypointTo(field: Field, goal: number): Point {
  const { hero, room } = field.world;
  const [here, next] = [at(field.terrain.rooms, room), nextRoomTowards(field, goal)];
  const way = { x: Math.sign(next.centre.x - here.centre.x), y: Math.sign(next.centre.y - here.centre.y) };
  const door = { x: here.centre.x + way.x * (here.reach.x - TILE), y: here.centre.y + way.y * (here.reach.y - TILE) };
  const isInLane = Math.abs(way.x === 0 ? hero.x - here.centre.x : hero.y - here.centre.y) <= TILE;
  if (isInLane && next !== here) return next.centre;
  return isInside(here, hero, 0) ? door : here.centre;
}
