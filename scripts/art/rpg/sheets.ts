import {
  MAP_PIXELS,
  MAP_SHEET_PIXELS,
  mapCorner,
  SPRITE_COLUMNS,
  SPRITES,
  TILE_PIXELS,
} from "../../../lib/client/rpg/sheets.ts";
import { columnOf, rowOf, WIDTH } from "../../../lib/game/modes/rpg/grid.ts";
import { type ChapterMap, MAPS } from "../../../lib/game/modes/rpg/maps.ts";
import { createImage, type Image } from "../image.ts";
import { Canvas } from "../paint/canvas.ts";
import { CELL } from "../paint/mask.ts";
import { type ArtRecipe, Painter } from "../paint/painter.ts";
import { SPRITE_RECIPES } from "./sprites.ts";
import { terrainOf } from "./terrain.ts";
import { hash } from "./textures.ts";
import { THEMES } from "./themes.ts";

const SCENERY = "TO^";
const LITTER_SHARE = 0.4;
const OVERHANG = CELL - TILE_PIXELS;

function painted(recipe: ArtRecipe): Image {
  const canvas = new Canvas();
  recipe(new Painter(canvas));
  return createImage(CELL, (x, y) => canvas.colourAt(x, y));
}

function drawMap({ id, tiles }: ChapterMap, put: (x: number, y: number, colour: number) => void): void {
  const theme = THEMES[id];
  const terrain = terrainOf(tiles, theme);
  for (let y = 0; y < MAP_PIXELS.height; y++) {
    for (let x = 0; x < MAP_PIXELS.width; x++) {
      const symbol = tiles.charAt(Math.floor(y / TILE_PIXELS) * WIDTH + Math.floor(x / TILE_PIXELS));
      const underfoot = (((x % TILE_PIXELS) - 25) / 20) ** 2 + (((y % TILE_PIXELS) - 41) / 6) ** 2 < 1;
      put(x, y, terrain(x, y, Number(underfoot && SCENERY.includes(symbol))) * 256 + 255);
    }
  }

  const [scenery, litter] = [theme.scenery.map(painted), painted(theme.litter)];
  for (const [tile, symbol] of [...tiles].entries()) {
    const picture = symbol === "." && hash(tile, 1) < LITTER_SHARE ? litter : scenery[SCENERY.indexOf(symbol)];
    const [left, top] = [columnOf(tile) * TILE_PIXELS - OVERHANG / 2, rowOf(tile) * TILE_PIXELS - OVERHANG];
    picture?.pixels.forEach((colour, index) => {
      if (colour) put(left + (index % CELL), top + Math.floor(index / CELL), colour);
    });
  }
}

/** The ten maps with all that never moves, three to a row. */
export function drawMapSheet(): Image {
  const sheet = { size: MAP_SHEET_PIXELS, pixels: new Uint32Array(MAP_SHEET_PIXELS ** 2) };
  for (const [chapter, map] of MAPS.entries()) {
    const { left, top } = mapCorner(chapter);
    drawMap(map, (x, y, colour) => {
      if (x >= 0 && y >= 0 && x < MAP_PIXELS.width && y < MAP_PIXELS.height)
        sheet.pixels[(top + y) * sheet.size + left + x] = colour;
    });
  }
  return sheet;
}

export function drawSpriteSheet(): Image {
  const cells = SPRITES.map((name) => painted(SPRITE_RECIPES[name]));
  return createImage(SPRITE_COLUMNS * CELL, (x, y) => {
    const cell = cells[Math.floor(y / CELL) * SPRITE_COLUMNS + Math.floor(x / CELL)];
    return cell?.pixels[(y % CELL) * CELL + (x % CELL)] ?? 0;
  });
}
