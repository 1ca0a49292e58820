import { createImage, type Image } from "./image.ts";
import { Canvas } from "./paint/canvas.ts";
import { Painter } from "./paint/painter.ts";
import { sword } from "./parts/weapons.ts";

/** The emblem fills the top left 48 pixels of a cell. */
const EMBLEM_SIZE = 48;
/** A launcher may crop a maskable icon to a circle of 80%, and this is the square inside that circle. */
const MASKABLE_SHARE = 0.8 / Math.SQRT2;

/** A 3x3 board, contested by two colours, with a sword on its golden middle card. */
function drawEmblem(): Canvas {
  const canvas = new Canvas();
  const p = new Painter(canvas);
  p.poly("night", "4,1 44,1 47,4 47,44 44,47 4,47 1,44 1,4");
  p.scatter("4,4 18,4 4,18 32,32", (tile) => tile.box("sea", 0, 0, 12, 12));
  p.scatter("32,4 32,18 4,32 18,32", (tile) => tile.box("rose", 0, 0, 12, 12));
  p.box("gold", 16, 14, 16, 20);
  p.flat.box("night", 18, 16, 12, 16);
  sword(p.at(24, 28), "steel", 20);
  return canvas;
}

/** Centred, at the largest whole zoom that fits in `share` of the icon's side. */
function placeEmblem(size: number, share: number, background: number): Image {
  const emblem = drawEmblem();
  const zoom = Math.floor((size * share) / EMBLEM_SIZE);
  const margin = (size - EMBLEM_SIZE * zoom) / 2;
  return createImage(size, (x, y) => {
    const [column, row] = [Math.floor((x - margin) / zoom), Math.floor((y - margin) / zoom)];
    const inside = Math.min(column, row) >= 0 && Math.max(column, row) < EMBLEM_SIZE;
    return (inside && emblem.colourAt(column, row)) || background;
  });
}

export function drawIcon(size = 192): Image {
  return placeEmblem(size, 1, 0);
}

/** On the game's cream canvas. */
export function drawMaskableIcon(size: number): Image {
  return placeEmblem(size, MASKABLE_SHARE, 0xfdfcfcff);
}
