import { at, range } from "../../../kernel/lists.ts";
import { DIRECTIONS, type Direction, Square } from "../square.ts";

export const ROOM = new Square(7);
/** Every guard's round divides this, so the room repeats. */
const PERIOD = 24;

/** An input is an index into these. */
export const HEIST_MOVES = [...DIRECTIONS, "wait"] as const;
export type HeistMove = (typeof HEIST_MOVES)[number];

export interface Post {
  cell: number;
  facing: Direction;
}

export interface Guard {
  /** A patrol walks to and fro. A sentry turns clockwise on the spot. */
  kind: "patrol" | "sentry";
  /** One for each turn, over and over. */
  posts: Post[];
}

export interface Level {
  entrance: number;
  vault: number;
  gem: number;
  walls: number[];
  guards: Guard[];
  /** In cells. */
  sight: number;
}

export interface Thief {
  cell: number;
  turn: number;
  hasGem: boolean;
}

export function atEntrance({ entrance }: Level): Thief {
  return { cell: entrance, turn: 0, hasGem: false };
}

export function postAt({ posts }: Guard, turn: number): Post {
  return at(posts, turn % posts.length);
}

/** The guard's own cell, then those ahead as far as a wall. */
export function sightLine({ walls, sight }: Level, { cell, facing }: Post): number[] {
  const ahead = ROOM.ray(cell, facing).slice(0, sight);
  const wall = ahead.findIndex((seen) => walls.includes(seen));
  return [cell, ...(wall < 0 ? ahead : ahead.slice(0, wall))];
}

export function watchedAt(level: Level, turn: number): number[] {
  return level.guards.flatMap((guard) => sightLine(level, postAt(guard, turn)));
}

export function destination({ walls }: Level, cell: number, move: HeistMove): number | undefined {
  const next = move === "wait" ? cell : ROOM.beside(cell, move);
  return next === undefined || walls.includes(next) ? undefined : next;
}

export interface HeistStep extends Thief {
  move: HeistMove;
}

/** A shortest unseen way to the vault with the gem, by breadth-first search of at most 49 x 24 x 2 states. */
export function safeRoute(level: Level, thief: Thief): HeistStep[] | undefined {
  const period = level.guards.length > 0 ? PERIOD : 1;
  const watched = range(period).map((turn) => watchedAt(level, turn));
  const isWatched = (cell: number, turn: number): boolean => at(watched, turn % period).includes(cell);
  type Trail = Thief & { last?: { move: HeistMove; from: Trail } };
  const stepsOf = ({ last, ...state }: Trail): HeistStep[] =>
    last ? [...stepsOf(last.from), { ...state, move: last.move }] : [];

  const visited = new Uint8Array(ROOM.cells * period * 2);
  const queue: Trail[] = [thief];
  for (const from of queue) {
    if (from.cell === level.vault && from.hasGem) return stepsOf(from);
    if (from.cell === level.vault) continue;
    for (const move of HEIST_MOVES) {
      const cell = destination(level, from.cell, move);
      if (cell === undefined) continue;
      const [turn, hasGem] = [from.turn + 1, from.hasGem || cell === level.gem];
      const key = (cell * period + (turn % period)) * 2 + Number(hasGem);
      if (visited[key] || isWatched(cell, from.turn) || isWatched(cell, turn)) continue;
      visited[key] = 1;
      queue.push({ cell, turn, hasGem, last: { move, from } });
    }
  }
}
