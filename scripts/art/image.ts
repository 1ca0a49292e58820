import { encode } from "fast-png";

/** A square picture whose pixels are 0xRRGGBBAA, row by row. */
export type Image = { size: number; pixels: Uint32Array };

export function createImage(size: number, colourAt: (x: number, y: number) => number): Image {
  const pixels = new Uint32Array(size * size).map((_, index) => colourAt(index % size, Math.floor(index / size)));
  return { size, pixels };
}

export function encodeIndexedPng({ size, pixels }: Image): Uint8Array {
  // Transparent first and translucent next: a PNG lists alpha values only for the start of its palette.
  const colours = [...new Set(pixels)].sort((a, b) => (a & 255) - (b & 255) || a - b);
  if (colours.length > 256) throw new Error(`An indexed PNG holds 256 colours, not ${colours.length}`);
  const indexOf = new Map(colours.map((colour, index) => [colour, index]));
  const data = Uint8Array.from(pixels, (colour) => indexOf.get(colour) ?? 0);
  const palette = colours.map((colour) => [24, 16, 8, 0].map((shift) => (colour >>> shift) & 255));
  return encode({ width: size, height: size, data, channels: 1, depth: 8, palette }, { zlib: { level: 9 } });
}
