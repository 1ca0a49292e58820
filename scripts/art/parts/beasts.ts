// Animal heads and limbs. A head's origin is the middle of its skull, and profiles face right.
import { parsePoints, smooth } from "../paint/geometry.ts";
import type { Material, Paint } from "../paint/materials.ts";
import type { Painter } from "../paint/painter.ts";

export function wildEye(p: Painter, x: number, y: number, iris: Material): void {
  p.stamp(x, y, ["kkk..", "kgikk", ".iik."], { k: "ink", i: iris, g: `${iris}.light` });
}

function openJaws(p: Painter, hide: Material): void {
  p.poly("blood", "0,0 11,1 8,4 10,7 0,6");
  p.poly(hide, "-5,1 2,4 11,7 11,9 2,8.5 -4,6");
}

function fangs(p: Painter): void {
  p.line("white.light", "11,2 11,4 | 8,2 8,3 | 5,2 5,3 | 9,5 9,6");
}

export function serpentHead(p: Painter, hide: Material, iris: Material): void {
  openJaws(p, hide);
  p.soft.poly(hide, "-6,-2 -3,-6 3,-6 6,-3.5 10,-3 12,-4 14,-1 14,2 4,2 0,4 -5,4");
  fangs(p);
  p.dots("ink", "11,-2");
  wildEye(p, 2, -2, iris);
}

export function dragonHead(p: Painter, hide: Material, horn: Material, iris: Material): void {
  p.curve(`${horn}.dark`, "1,-5,1.6 -2,-9,1.3 -3,-13,.4");
  p.poly(hide, "-3,-3 -11,-1 -6,1 -10,6 -2,6");
  serpentHead(p, hide, iris);
  p.curve(horn, "-3,-4,1.9 -8,-6,1.6 -13,-11,.4");
}

/** A slender dragon's head with its mouth closed. */
export function calmDragonHead(p: Painter, hide: Material, frill: Material, iris: Material): void {
  p.poly(frill, "-2,-4 -13,-7 -9,-2 -14,1 -8,3 -10,8 -1,5");
  p.blob(hide, "-5,-3 0,-6 5,-4 8,-1 13,0 14,3 10,5 2,6 -4,4");
  p.on(hide).poly("bone", "0,4 15,3 12,7 0,8");
  p.line(`${hide}.dark`, "3,2 5,3 12,3");
  p.dots("ink", "11,1");
  p.stamp(2, -1, ["kkkk.", "kgkik", ".iik."], { k: "ink", i: iris, g: "white.light" });
}

/** Seen from the front, without a mane or a lower jaw. */
export function lionMask(p: Painter, fur: Material, iris: Material): void {
  p.pair((side) => side.oval(fur, 7, -7, 2.6));
  p.blob(fur, "-8,-6 0,-9 8,-6 9,1 5,6 -5,6 -9,1");
  p.pair((side) => {
    side.soft.oval("bone", 2.4, 4, 3.2, 2.6);
    wildEye(side.at(4, -2).flipped, 0, 0, iris);
    side.line("white", "3,6 3,8");
  });
  p.stamp(0, 3, ["kkkk", ".kk.", ".kk.", "k..k"], { k: "ink" });
}

export function wolfHead(p: Painter, fur: Material, iris: Material): void {
  p.poly(`${fur}.dark`, "0,-5 3,-13 5,-4");
  openJaws(p, fur);
  p.soft.poly(fur, "-7,-2 -6,-13 0,-6 4,-6 6,-3 13,-2 13,2 4,2 0,4 -3,8 -5,5 -10,6 -8,2 -11,0");
  p.flat.poly("blood", "-5,-4 -5,-10 -2,-5");
  p.flat.box("ink", 11, -2, 3, 2);
  fangs(p);
  wildEye(p, 3, -2, iris);
}

export function horseHead(p: Painter, coat: Material, iris: Material): void {
  p.poly(coat, "-4,-3 -4,-10 0,-4");
  p.soft.blob(coat, "-5,-2 0,-5 5,-2 11,4 10,8 6,7 0,5 -4,3");
  p.dots("ink", "9,4");
  p.line(`${coat}.dark`, "5,5 8,7");
  p.stamp(2, 0, ["kkk", "wik"], { k: "ink", w: "white.light", i: iris });
}

export function birdHead(p: Painter, feathers: Material, beak: Material): void {
  p.soft.poly(feathers, "-9,-5 -2,-6 3,-5 6,-2 5,4 3,9 0,6 -3,9 -4,5 -8,6 -6,1 -10,-1 -6,-2");
  p.poly(beak, "4,-2 9,-2 12,1 11,5 9,2 4,3");
  wildEye(p, 1, -1, "spark");
}

/** A leg along a tapered curve, ending in a clawed foot that points right. */
export function clawedLeg(p: Painter, hide: Paint, path: string, claws: Paint = "bone"): void {
  p.curve(hide, path);
  for (const { x, y } of parsePoints(path).slice(-1)) {
    p.soft.oval(hide, x + 1, y + 0.5, 3.6, 2.2);
    p.at(x, y).line(claws, "0,1 0,2 | 2,1 2,2 | 4,1 4,2");
  }
}

/** Spikes along the left-hand side of a tapered curve. Draw them first, then the curve over them. */
export function spines(p: Painter, paint: Paint, path: string, height: number, spacing = 6): void {
  const points = smooth(parsePoints(path), "open");
  let travelled = 0;
  points.forEach((point, index) => {
    const next = points[index + 1];
    if (!next) return;
    travelled += Math.hypot(next.x - point.x, next.y - point.y);
    if (travelled < spacing) return;
    travelled = 0;
    const degrees = (Math.atan2(next.y - point.y, next.x - point.x) * 180) / Math.PI;
    const spike = p.at(point.x, point.y, 1, degrees).at(0, 1 - point.radius);
    spike.poly(paint, `-2.6,0 -1,${-height - 1} 2.6,0`);
  });
}

/** A scaled neck, body or tail, with a pale belly along its right-hand side. */
export function coil(p: Painter, hide: Material, belly: Material, path: string): void {
  p.curve(`${hide}.scales`, path);
  const points = smooth(parsePoints(path), "open");
  const underside = points.slice(0, -1).map(({ x, y, radius }, index) => {
    const next = points[index + 1] ?? { x, y };
    const heading = Math.atan2(next.y - y, next.x - x);
    return `${x - Math.sin(heading) * radius * 0.8},${y + Math.cos(heading) * radius * 0.8},${radius * 0.5}`;
  });
  p.on(hide).rod(belly, underside.join(" "));
}
