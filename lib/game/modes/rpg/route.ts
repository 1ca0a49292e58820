import { HEADINGS, type Heading, neighbour } from "./grid.ts";
import { mapOf, type Thing, tileOf } from "./maps.ts";
import { CHESTS, hasDone, isOneOf, type Journey, MONSTERS } from "./state.ts";
import { canStandOn, placeOf, tasksLeft, thingAt } from "./step.ts";

interface Leg {
  direction: Heading;
  tile: number;
}

function shortestWay(from: number, to: number, isOpen: (tile: number) => boolean): Leg[] | undefined {
  const ways = new Map<number, Leg[]>([[from, []]]);
  // A map is iterated in the order of insertion, which makes it the queue of a breadth-first search.
  for (const [here, way] of ways) {
    if (here === to) return way;
    for (const direction of HEADINGS) {
      const tile = neighbour(here, direction);
      if (tile !== undefined && !ways.has(tile) && (tile === to || isOpen(tile)))
        ways.set(tile, [...way, { direction, tile }]);
    }
  }
}

/** The way to a tile, or as far as the first monster that bars it. Its last leg may be into a thing or a wall. */
export function routeTo(journey: Journey, target: number): Leg[] {
  const from = placeOf(journey);
  const isMonster = (tile: number): boolean => isOneOf(MONSTERS, thingAt(journey, tile));
  const clear = shortestWay(from, target, (tile) => canStandOn(journey, tile));
  if (clear) return clear;
  const barred = shortestWay(from, target, (tile) => canStandOn(journey, tile) || isMonster(tile)) ?? [];
  return barred.slice(0, barred.findIndex(({ tile }) => isMonster(tile)) + 1);
}

/** What the quest needs next, if it is not over. */
export function questGoal(journey: Journey): Thing | undefined {
  if (hasDone(journey, "quest")) return undefined;
  return (hasDone(journey, "asked") && tasksLeft(journey)[0]) || "quest";
}

/** What to go for next. Following it leaves nothing in a chapter undone. */
export function nextGoal(journey: Journey): { thing: Thing; route: Leg[] } {
  const rest = [...CHESTS, ...MONSTERS].find((deed) => !hasDone(journey, deed));
  const wish = hasDone(journey, "guide") ? (questGoal(journey) ?? rest ?? "exit") : "guide";
  const route = routeTo(journey, tileOf(mapOf(journey), wish));
  const end = route.at(-1);
  return { thing: (end && thingAt(journey, end.tile)) ?? wish, route };
}
