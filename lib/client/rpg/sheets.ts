// Where each picture is on the RPG's two sheets. `npm run art` draws them from this, and the map reads them by it.
import { HEIGHT, WIDTH } from "../../game/modes/rpg/grid.ts";

/** A tile's side in pixels. A sprite is a 64 px cell like a card's, so it stands a third taller than its tile. */
export const TILE_PIXELS = 48;
export const MAP_PIXELS = { width: WIDTH * TILE_PIXELS, height: HEIGHT * TILE_PIXELS };
const MAP_COLUMNS = 3;
export const MAP_SHEET_PIXELS = 4 * MAP_PIXELS.height;

export const SPRITE_COLUMNS = 6;
/** Kadan has three frames a facing, side by side: standing, and each foot forward. His left is his right, mirrored. */
export const SPRITE_ROWS = [
  ["kadanFront", "kadanFrontLeft", "kadanFrontRight", "chest", "chestOpen", "bellflower"],
  ["kadanSide", "kadanSideLeft", "kadanSideRight", "beacon", "beaconLit", "firewood"],
  ["kadanBack", "kadanBackLeft", "kadanBackRight", "gate", "gateOpen", "bell"],
] as const;
export type Sprite = (typeof SPRITE_ROWS)[number][number];
export const SPRITES: Sprite[] = SPRITE_ROWS.flat();

export function mapCorner(chapter: number): { left: number; top: number } {
  return {
    left: (chapter % MAP_COLUMNS) * MAP_PIXELS.width,
    top: Math.floor(chapter / MAP_COLUMNS) * MAP_PIXELS.height,
  };
}
