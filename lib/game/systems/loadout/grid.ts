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

/** A spot at which the item covers the square: with its top left corner there if it can. */
export function fitOver(
  grid: Size,
  taken: readonly Footprint[],
  { width, height }: Size,
  square: Spot,
): Spot | undefined {
  for (let y = square.y; y > square.y - height; y--)
    for (let x = square.x; x > square.x - width; x--) if (fits(grid, taken, { x, y, width, height })) return { x, y };
}

/** The nearest free spot in the direction of `step`, past whatever is in the way. */
export function fitTowards(grid: Size, taken: readonly Footprint[], item: Footprint, step: Spot): Spot | undefined {
  for (let distance = 1; distance < Math.max(grid.width, grid.height); distance++) {
    const spot = { x: item.x + step.x * distance, y: item.y + step.y * distance };
    if (fits(grid, taken, { ...item, ...spot })) return spot;
  }
}
