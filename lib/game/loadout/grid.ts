export interface Size {
  width: number;
  height: number;
}

export interface Spot {
  x: number;
  y: number;
}

/** The squares that an item covers, from its top left one. */
export type Footprint = Size & Spot;

function overlap(a: Footprint, b: Footprint): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

export function fits(grid: Size, taken: readonly Footprint[], item: Footprint): boolean {
  const isInside =
    item.x >= 0 && item.y >= 0 && item.x + item.width <= grid.width && item.y + item.height <= grid.height;
  return isInside && !taken.some((other) => overlap(item, other));
}

/** The first free spot, row by row. */
export function firstFit(grid: Size, taken: readonly Footprint[], { width, height }: Size): Spot | undefined {
  for (let y = 0; y < grid.height; y++)
    for (let x = 0; x < grid.width; x++) if (fits(grid, taken, { x, y, width, height })) return { x, y };
}
