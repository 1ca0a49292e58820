// Elements and scenery. Flames, crystals and leaves grow up from the origin; the rest are centred on it.
import type { Material } from "../paint/materials.ts";
import type { Painter } from "../paint/painter.ts";

export function flame(p: Painter, glow: Material = "fire"): void {
  p.poly(glow, "-3,0 -6,-3 -6,-7 -5,-11 -3,-8 -2,-12 2,-17 2,-12 4,-9 6,-12 7,-6 6,-2 3,0");
}

export function cloud(p: Painter, vapour: Material): void {
  p.soft.scatter("-3,-3,5.5 5,-2,4.5 -10,1,4 11,1,3.6 -3,2,4 4,2,4", (puff) => puff.oval(vapour, 0, 0, 1.1, 0.9));
}

export function bolt(p: Painter, glow: Material = "spark"): void {
  p.poly(glow, "0,-10 6,-10 2,-2 6,-2 -4,11 -1,1 -5,1");
}

export function gust(p: Painter, air: Material): void {
  p.curve(air, "-11,4,.4 -3,4,1.1 4,3,1.3 7,-1,1.2 4,-4,1 1,-2,.5");
}

export function wave(p: Painter): void {
  p.blob("sea", "-13,6 -8,1 -4,-6 3,-8 8,-4 4,-3 3,1 8,4 13,6 0,7");
  p.soft.curve("white", "-7,-1,.6 -3,-6,1.3 3,-7,1.8 7,-4,1.3");
  p.line("ice", "-6,4 -2,0 -1,-2");
}

export function bubble(p: Painter): void {
  p.oval("ice", 0, 0, 2);
  p.dots("white.light", "-1,-1");
}

export function crystal(p: Painter, gem: Material): void {
  p.poly(gem, "-2,0 -4,-10 0,-16 4,-10 2,0");
  p.on(gem).poly(`${gem}.dark`, "0,1 0,-16 5,-10 3,1");
  p.line(`${gem}.light`, "-1,-13 -2,-9 -1,-4");
}

export function boulder(p: Painter, rock: Material): void {
  p.poly(`${rock}.rough`, "-7,-2 -4,-6 3,-7 7,-2 6,4 1,7 -5,5");
  p.on(rock).poly(`${rock}.light`, "-7,-2 -4,-6 3,-7 2,-2 -3,0");
}

export function leaf(p: Painter, green: Material): void {
  p.poly(green, "0,0 -3,-4 -2,-8 0,-11 3,-7 3,-3");
  p.line(`${green}.dark`, "0,-2 0,-6");
}

export function flower(p: Painter, petals: Material): void {
  p.around(5, (petal) => petal.soft.oval(petals, 0, -2.2, 1.6));
  p.flat.oval("spark", 0, 0, 1.2);
}

export function foliage(p: Painter, green: Material): void {
  p.scatter("0,-3,6 -6,1,5 6,1,5 0,3,4", (clump) => clump.soft.oval(`${green}.scales`, 0, 0, 1, 0.85));
}

export function sparkle(p: Painter, glow: Material): void {
  p.stamp(0, 0, ["..d..", "..b..", "dbwbd", "..b..", "..d.."], { d: `${glow}.dark`, b: glow, w: `${glow}.light` });
}

export function gear(p: Painter, metal: Material): void {
  p.around(8, (tooth) => tooth.box(metal, -1.6, -9, 3.2, 4));
  p.soft.oval(metal, 0, 0, 6.8);
  p.oval("night", 0, 0, 2);
}

export function lens(p: Painter, rim: Material, glow: Material): void {
  p.oval(rim, 0, 0, 5);
  p.oval(glow, 0, 0, 3);
  p.dots("white.light", "-1,-1");
}

/** Points right. */
export function cannon(p: Painter, metal: Material, length: number): void {
  p.box(metal, 0, -2, length, 4);
  p.box(metal, -3, -3.5, length / 2 + 2, 7);
  p.box("copper", length - 2, -3, 3, 6);
}

export function treads(p: Painter, halfLength: number): void {
  p.rod("night", `${-halfLength},0,5.5 ${halfLength},0`);
  for (let x = -halfLength; x <= halfLength; x += halfLength / 2) {
    p.oval("steel", x, 0, 3);
    p.flat.oval("iron", x, 0, 1);
  }
}
