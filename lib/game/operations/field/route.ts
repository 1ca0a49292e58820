import { at, bestOf } from "../../core/lists.ts";
import { FIGHTING_KINDS } from "./encounters.ts";
import type { Field } from "./field.ts";
import { stepsFrom } from "./rooms.ts";
import type { Room } from "./terrain.ts";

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
