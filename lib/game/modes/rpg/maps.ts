import { at } from "../../kernel/lists.ts";
import { LAYOUTS, type MapId, type QuestKind } from "./layouts.ts";
import { type Deed, MAP_MARKS } from "./state.ts";

/** What stands on a tile. Most things are named for the deed that is done there. */
export type Thing = Exclude<Deed, "asked"> | "exit";

const THINGS: Record<string, Thing> = {
  1: "guard1",
  2: "guard2",
  B: "boss",
  c: "chest1",
  d: "chest2",
  x: "mark1",
  y: "mark2",
  z: "mark3",
  G: "guide",
  Q: "quest",
  E: "exit",
};
const OBSTACLES = "#~TO^";

export interface ChapterMap {
  id: MapId;
  quest: QuestKind;
  /** A symbol a tile. */
  tiles: string;
  start: number;
  things: Map<number, Thing>;
  marks: (typeof MAP_MARKS)[number][];
}

export const MAPS: ChapterMap[] = LAYOUTS.map(({ id, quest, rows }) => {
  const tiles = rows.join("");
  const things = new Map([...tiles].flatMap((symbol, tile) => (THINGS[symbol] ? [[tile, THINGS[symbol]]] : [])));
  const marks = MAP_MARKS.filter((mark) => [...things.values()].includes(mark));
  return { id, quest, tiles, start: tiles.indexOf("S"), things, marks };
});

export function mapOf({ chapter }: { chapter: number }): ChapterMap {
  return at(MAPS, chapter);
}

export function isObstacle({ tiles }: ChapterMap, tile: number): boolean {
  return OBSTACLES.includes(tiles.charAt(tile));
}

export function tileOf({ id, things }: ChapterMap, wanted: Thing): number {
  for (const [tile, thing] of things) if (thing === wanted) return tile;
  throw new RangeError(`The ${id} map has no ${wanted}`);
}
