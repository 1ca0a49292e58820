import { type FastRandom, shuffled } from "../../../kernel/fast-random.ts";
import { range } from "../../../kernel/lists.ts";
import { DIRECTIONS, OPPOSITE } from "../square.ts";
import type { HeistSettings } from "./config.ts";
import { atEntrance, type Guard, type Level, postAt, ROOM, safeRoute, sightLine } from "./level.ts";

const GEM_CLEARANCE = 4;
const LONGEST_EMPTY = 14;
const LONGEST_UNGUARDED = 16;
const MOVES_PER_GUARD = 2;
/** For each guard, which bounds the judge's work. */
const SEARCHES = 6;

function freeCells({ entrance, vault, gem, walls, guards }: Level): number[] {
  const taken = [entrance, vault, gem, ...walls, ...guards.flatMap(({ posts }) => posts.map(({ cell }) => cell))];
  return range(ROOM.cells).filter((cell) => !taken.includes(cell));
}

function emptyRoom(random: FastRandom, sight: number): Level {
  const vault = random.below(ROOM.side);
  const entrance = ROOM.cells - 1 - random.below(ROOM.side);
  const isAside = (cell: number): boolean =>
    Math.min(ROOM.steps(cell, entrance), ROOM.steps(cell, vault)) >= GEM_CLEARANCE &&
    ROOM.steps(cell, entrance) + ROOM.steps(cell, vault) <= LONGEST_EMPTY;
  return { entrance, vault, gem: random.pick(range(ROOM.cells).filter(isAside)), walls: [], guards: [], sight };
}

function guardFrom(random: FastRandom, kind: Guard["kind"], start: number, free: number[]): Guard | undefined {
  const facing = random.pick(DIRECTIONS);
  const track = [start, ...ROOM.ray(start, facing)].slice(0, random.between(3, 4));
  if (kind === "patrol" && (track.length < 3 || track.some((cell) => !free.includes(cell)))) return undefined;
  const posts =
    kind === "sentry"
      ? DIRECTIONS.map((way) => ({ cell: start, facing: way }))
      : [
          ...track.map((cell) => ({ cell, facing })),
          ...track.toReversed().map((cell) => ({ cell, facing: OPPOSITE[facing] })),
        ];
  const phase = random.below(posts.length);
  return { kind, posts: [...posts.slice(phase), ...posts.slice(0, phase)] };
}

/** Solvable, and without so much waiting about that it drags. */
function isFair(level: Level): boolean {
  const moves = safeRoute(level, atEntrance(level))?.length ?? Infinity;
  return moves <= LONGEST_UNGUARDED + MOVES_PER_GUARD * level.guards.length;
}

/** No guard looks at the entrance. One that spoils the best route so far is preferred. */
function withGuard(random: FastRandom, level: Level, kind: Guard["kind"]): Level {
  const route = safeRoute(level, atEntrance(level)) ?? [];
  const free = freeCells(level);
  const sees = (guard: Guard, cell: number, turn: number): boolean =>
    sightLine(level, postAt(guard, turn)).includes(cell);
  const guards = shuffled([...free, ...free], random)
    .flatMap((start) => guardFrom(random, kind, start, free) ?? [])
    .filter((guard) => !guard.posts.some((_, turn) => sees(guard, level.entrance, turn)));
  const spoils = (guard: Guard): boolean =>
    route.some(({ cell, turn }) => sees(guard, cell, turn - 1) || sees(guard, cell, turn));
  const tried = [...guards.filter(spoils).slice(0, SEARCHES), ...guards.filter((guard) => !spoils(guard))];
  return tried.map((guard) => ({ ...level, guards: [...level.guards, guard] })).find(isFair) ?? level;
}

/** An empty room can be solved, and a wall or a guard is added only if it still can. */
export function generateLevel(random: FastRandom, settings: HeistSettings, guards: number): Level {
  let level = emptyRoom(random, settings.heistSight);
  for (const cell of shuffled(freeCells(level), random).slice(0, settings.heistWalls)) {
    const walled = { ...level, walls: [...level.walls, cell] };
    if (isFair(walled)) level = walled;
  }
  for (const index of range(guards)) level = withGuard(random, level, index % 2 === 0 ? "patrol" : "sentry");
  return level;
}
