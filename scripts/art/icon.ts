import { createImage, type Image } from "./image.ts";
import { Canvas } from "./paint/canvas.ts";
import { Painter } from "./paint/painter.ts";
import { sword } from "./parts/weapons.ts";

/** The emblem fills the top left 48 pixels of a cell, and four times that is the icon's 192. */
const EMBLEM_SIZE = 48;
const ZOOM = 4;

/** A 3x3 board, contested by two colours, with a sword on its golden middle card. */
export function drawIcon(): Image {
  const canvas = new Canvas();
  const p = new Painter(canvas);
  p.poly("night", "4,1 44,1 47,4 47,44 44,47 4,47 1,44 1,4");
  p.scatter("4,4 18,4 4,18 32,32", (tile) => tile.box("sea", 0, 0, 12, 12));
  p.scatter("32,4 32,18 4,32 18,32", (tile) => tile.box("rose", 0, 0, 12, 12));
  p.box("gold", 16, 14, 16, 20);
  p.flat.box("night", 18, 16, 12, 16);
  sword(p.at(24, 28), "steel", 20);
  return createImage(EMBLEM_SIZE * ZOOM, (x, y) => canvas.colourAt(Math.floor(x / ZOOM), Math.floor(y / ZOOM)));
}
