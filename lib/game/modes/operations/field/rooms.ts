import { type FastRandom, shuffled } from "../../../kernel/fast-random.ts";
import { at, bestOf } from "../../../kernel/lists.ts";
import type { Point } from "./geometry.ts";
import type { FieldSetup } from "./setup.ts";

export type RoomKind = "start" | "exit" | "fight" | "miniboss" | "boss" | "supply" | "quiet";

/** A room on the coarse grid, before it has walls. */
export interface Plot {
  cell: Point;
  /** The rooms that a corridor leads to. */
  links: number[];
  kind: RoomKind;
}

const STEPS: Point[] = [
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
  { x: 0, y: -1 },
];
/** The chance that a new room is also joined to a neighbour that it did not grow from. It makes loops and crossings. */
const LOOP_PERCENT = 45;

/** Rooms grow out from the start, within a square about twice their area. */
function grow(count: number, random: FastRandom): Plot[] {
  const side = Math.ceil(Math.sqrt(count * 2));
  const plots: Plot[] = [{ cell: { x: 0, y: side >> 1 }, links: [], kind: "start" }];
  const plotAt = (x: number, y: number): number => plots.findIndex(({ cell }) => cell.x === x && cell.y === y);
  while (plots.length < count) {
    const parent = random.below(plots.length);
    const step = random.pick(STEPS);
    const [x, y] = [at(plots, parent).cell.x + step.x, at(plots, parent).cell.y + step.y];
    if (Math.min(x, y) < 0 || Math.max(x, y) >= side || plotAt(x, y) >= 0) continue;
    const neighbours = STEPS.map((next) => plotAt(x + next.x, y + next.y)).filter((index) => index >= 0);
    const links = neighbours.filter((index) => index === parent || random.below(100) < LOOP_PERCENT);
    for (const index of links) at(plots, index).links.push(plots.length);
    plots.push({ cell: { x, y }, links, kind: "quiet" });
  }
  return plots;
}

/** By room: the fewest corridors from `origin`. */
export function stepsFrom(plots: readonly Pick<Plot, "links">[], origin: number): number[] {
  const steps: number[] = plots.map((_, index) => (index === origin ? 0 : -1));
  const queue = [origin];
  for (const room of queue) {
    for (const next of at(plots, room).links.filter((link) => steps[link] === -1)) {
      steps[next] = at(steps, room) + 1;
      queue.push(next);
    }
  }
  return steps;
}

/** Room 0 is the start. The exit is the farthest from it, the boss the next farthest, and minibosses come halfway. */
export function planRooms(setup: FieldSetup, random: FastRandom): Plot[] {
  const plots = grow(random.between(setup.rooms.least, setup.rooms.most), random);
  const steps: number[] = stepsFrom(plots, 0);
  const depth = Math.max(...steps);
  const free = shuffled([...plots.keys()].slice(1), random);
  function assign(kind: RoomKind, count: number, merit: (room: number) => number): void {
    for (let left = count; left > 0 && free.length > 0; left--) {
      const room = at(bestOf(free, merit), 0);
      at(plots, room).kind = kind;
      free.splice(free.indexOf(room), 1);
    }
  }
  assign("exit", 1, (room) => at(steps, room));
  assign("boss", setup.enemies.boss ? 1 : 0, (room) => at(steps, room));
  assign("miniboss", setup.minibossRooms, (room) => -Math.abs(at(steps, room) * 5 - depth * 3));
  assign("supply", setup.supplyRooms, (room) => Math.min(at(steps, room), 3) - at(plots, room).links.length);
  assign("fight", setup.fightingRooms, (room) => Number(at(steps, room) === 1));
  return plots;
}
