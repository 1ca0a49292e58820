import { clamp } from "../../../lib/game/kernel/lists.ts";

/** A position, with the radius that a tapered curve has there. */
export type CanvasPoint = { x: number; y: number; radius: number };

/** Reads "x,y x,y" or "x,y,radius x,y,radius". A point without a radius keeps the one before it. */
export function parsePoints(text: string): CanvasPoint[] {
  let lastRadius = 1;
  return text.split(" ").map((entry) => {
    const [x = Number.NaN, y = Number.NaN, radius = lastRadius] = entry.split(",").map(Number);
    if (Number.isNaN(x + y + radius)) throw new Error(`Bad point "${entry}" in "${text}"`);
    lastRadius = radius;
    return { x, y, radius };
  });
}

const STEPS_PER_SPAN = 20;

function catmullRom(a: number, b: number, c: number, d: number, t: number): number {
  return b + 0.5 * t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)));
}

/** A smooth curve through every point. */
export function smooth(points: CanvasPoint[], ends: "open" | "closed"): CanvasPoint[] {
  const count = points.length;
  const pointAt = (index: number): CanvasPoint =>
    points[ends === "closed" ? (index + count) % count : clamp(index, 0, count - 1)] as CanvasPoint;
  const spans = ends === "closed" ? count : count - 1;
  return Array.from({ length: spans * STEPS_PER_SPAN + 1 }, (_, step) => {
    const span = Math.floor(step / STEPS_PER_SPAN);
    const t = step / STEPS_PER_SPAN - span;
    const along = (key: keyof CanvasPoint): number =>
      catmullRom(pointAt(span - 1)[key], pointAt(span)[key], pointAt(span + 1)[key], pointAt(span + 2)[key], t);
    return { x: along("x"), y: along("y"), radius: along("radius") };
  });
}

export function ellipse(x: number, y: number, radiusX: number, radiusY: number, radius = 0): CanvasPoint[] {
  const sides = 32;
  return Array.from({ length: sides }, (_, side) => {
    const angle = (side / sides) * 2 * Math.PI;
    return { x: x + radiusX * Math.cos(angle), y: y + radiusY * Math.sin(angle), radius };
  });
}
