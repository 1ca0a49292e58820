import type { FastRandom } from "../../../kernel/fast-random.ts";
import { at } from "../../../kernel/lists.ts";
import { type Point, TILE } from "./geometry.ts";
import type { Plot, RoomKind } from "./rooms.ts";

export const [WALL, FLOOR, OBSTACLE] = [0, 1, 2];

/** In tiles. Odd, so that a room has a middle row and column for its doors. */
const CELL = { x: 23, y: 19 };
/** Corridors, and the lanes that they run on into a room, are three tiles wide. */
const LANE = 1;
const ARENAS: RoomKind[] = ["exit", "miniboss", "boss"];

export interface Room extends Plot {
  centre: Point;
  /** From the centre to the walls. */
  reach: Point;
}

/** It follows from the seed, so no snapshot holds it. */
export interface Terrain {
  rooms: Room[];
  columns: number;
  rows: number;
  tiles: Uint8Array;
}

function middleTile({ cell }: Plot): Point {
  return { x: cell.x * CELL.x + (CELL.x >> 1), y: cell.y * CELL.y + (CELL.y >> 1) };
}

function halfSize({ kind }: Plot, random: FastRandom): Point {
  if (ARENAS.includes(kind)) return { x: 9, y: 7 };
  if (kind === "fight") return { x: random.between(7, 9), y: random.between(5, 7) };
  return { x: random.between(4, 6), y: random.between(3, 5) };
}

export function buildTerrain(plots: Plot[], hasObstacles: boolean, random: FastRandom): Terrain {
  const columns = (Math.max(...plots.map(({ cell }) => cell.x)) + 1) * CELL.x;
  const rows = (Math.max(...plots.map(({ cell }) => cell.y)) + 1) * CELL.y;
  const tiles = new Uint8Array(columns * rows);
  function fill(from: Point, to: Point, margin: Point, tile: number): void {
    for (let y = Math.min(from.y, to.y) - margin.y; y <= Math.max(from.y, to.y) + margin.y; y++)
      tiles.fill(
        tile,
        y * columns + Math.min(from.x, to.x) - margin.x,
        y * columns + Math.max(from.x, to.x) + margin.x + 1,
      );
  }

  const rooms = plots.map((plot): Room => {
    const [middle, half] = [middleTile(plot), halfSize(plot, random)];
    fill(middle, middle, half, FLOOR);
    for (const link of plot.links) fill(middle, middleTile(at(plots, link)), { x: LANE, y: LANE }, FLOOR);
    // At most one to a quarter, clear of the lanes and the walls, so that no part of a room is ever cut off.
    for (const quarter of hasObstacles && half.y >= 5 && half.x >= 5 ? [0, 1, 2, 3] : []) {
      if (random.below(4) === 0) continue;
      const offset = { x: random.between(LANE + 2, half.x - 2), y: random.between(LANE + 2, half.y - 2) };
      const tile = { x: middle.x + offset.x * (quarter & 1 ? 1 : -1), y: middle.y + offset.y * (quarter & 2 ? 1 : -1) };
      fill(tile, tile, { x: 0, y: 0 }, OBSTACLE);
    }
    const centre = { x: middle.x * TILE + TILE / 2, y: middle.y * TILE + TILE / 2 };
    return { ...plot, centre, reach: { x: half.x * TILE + TILE / 2, y: half.y * TILE + TILE / 2 } };
  });
  return { rooms, columns, rows, tiles };
}

export function isSolid({ tiles, columns }: Terrain, x: number, y: number): boolean {
  return tiles[Math.floor(y / TILE) * columns + Math.floor(x / TILE)] !== FLOOR;
}

export function isInside({ centre, reach }: Room, { x, y }: Point, margin: number): boolean {
  return Math.abs(x - centre.x) <= reach.x - margin && Math.abs(y - centre.y) <= reach.y - margin;
}

/** Less than half a tile, so that four corners cannot straddle an obstacle. Big enemies overhang it. */
const FOOTING = Math.floor(TILE * 0.35);

export function canStand(terrain: Terrain, sealed: Room | undefined, x: number, y: number): boolean {
  if (sealed && !isInside(sealed, { x, y }, FOOTING)) return false;
  return !(
    isSolid(terrain, x - FOOTING, y - FOOTING) ||
    isSolid(terrain, x + FOOTING, y - FOOTING) ||
    isSolid(terrain, x - FOOTING, y + FOOTING) ||
    isSolid(terrain, x + FOOTING, y + FOOTING)
  );
}

/** Moves a body as far as it can go along each axis, so that it slides along walls. False if anything stopped it. */
export function slideAlongWalls(terrain: Terrain, sealed: Room | undefined, body: Point, by: Point): boolean {
  if (Math.max(Math.abs(by.x), Math.abs(by.y)) > FOOTING) {
    const half = { x: by.x >> 1, y: by.y >> 1 };
    const first = slideAlongWalls(terrain, sealed, body, half);
    return slideAlongWalls(terrain, sealed, body, { x: by.x - half.x, y: by.y - half.y }) && first;
  }
  const acrossFree = canStand(terrain, sealed, body.x + by.x, body.y);
  if (acrossFree) body.x += by.x;
  const downFree = canStand(terrain, sealed, body.x, body.y + by.y);
  if (downFree) body.y += by.y;
  return acrossFree && downFree;
}
