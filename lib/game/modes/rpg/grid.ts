export const WIDTH = 10;
export const HEIGHT = 8;
/** Tiles are numbered row by row from the top left. */
export const TILE_COUNT = WIDTH * HEIGHT;

export const HEADINGS = ["U", "R", "D", "L"] as const;
export type Heading = (typeof HEADINGS)[number];

const OFFSETS = { U: [0, -1], R: [1, 0], D: [0, 1], L: [-1, 0] } as const;

export function columnOf(tile: number): number {
  return tile % WIDTH;
}

export function rowOf(tile: number): number {
  return Math.floor(tile / WIDTH);
}

/** Nothing lies past the map's edge. */
export function neighbour(tile: number, direction: Heading): number | undefined {
  const [across, down] = OFFSETS[direction];
  const [column, row] = [columnOf(tile) + across, rowOf(tile) + down];
  return column >= 0 && column < WIDTH && row >= 0 && row < HEIGHT ? row * WIDTH + column : undefined;
}
