import type { CanvasPoint } from "./geometry.ts";

export const CELL = 64;

/** The pixels that a shape covers, each as y * CELL + x. */
export type Mask = Set<number>;

/** The cell's outermost pixels stay free, so that an outline always closes. */
function cover(mask: Mask, x: number, y: number): void {
  if (x > 0 && y > 0 && x < CELL - 1 && y < CELL - 1) mask.add(y * CELL + x);
}

export function polygonMask(corners: CanvasPoint[]): Mask {
  const mask: Mask = new Set();
  for (let y = 0; y < CELL; y++) {
    const middle = y + 0.5;
    const crossings: number[] = [];
    corners.forEach((from, index) => {
      const to = corners[(index + 1) % corners.length] as CanvasPoint;
      if (from.y <= middle === to.y <= middle) return;
      crossings.push(from.x + ((middle - from.y) / (to.y - from.y)) * (to.x - from.x));
    });
    crossings.sort((a, b) => a - b);
    for (let pair = 0; pair < crossings.length; pair += 2) {
      const [left = 0, right = 0] = crossings.slice(pair);
      for (let x = Math.round(left); x < Math.round(right); x++) cover(mask, x, y);
    }
  }
  return mask;
}

/** Discs swept along a path; the pixel under each centre is always covered, so thin tips do not break. */
export function sweptMask(path: CanvasPoint[]): Mask {
  const mask: Mask = new Set();
  for (const centre of densify(path)) {
    if (centre.radius < 0.75) cover(mask, Math.floor(centre.x), Math.floor(centre.y));
    for (let y = Math.floor(centre.y - centre.radius); y <= centre.y + centre.radius; y++) {
      for (let x = Math.floor(centre.x - centre.radius); x <= centre.x + centre.radius; x++) {
        if ((x + 0.5 - centre.x) ** 2 + (y + 0.5 - centre.y) ** 2 <= centre.radius ** 2) cover(mask, x, y);
      }
    }
  }
  return mask;
}

export function pixelMask(points: CanvasPoint[]): Mask {
  const mask: Mask = new Set();
  for (const { x, y } of points) cover(mask, Math.floor(x), Math.floor(y));
  return mask;
}

/** Fills the gaps of a path with points at most one pixel apart. */
export function densify(path: CanvasPoint[]): CanvasPoint[] {
  return path.flatMap((from, index) => {
    const to = path[index + 1] ?? from;
    const steps = Math.max(1, Math.ceil(Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y))));
    return Array.from({ length: steps }, (_, step) => ({
      x: from.x + ((to.x - from.x) * step) / steps,
      y: from.y + ((to.y - from.y) * step) / steps,
      radius: from.radius + ((to.radius - from.radius) * step) / steps,
    }));
  });
}
