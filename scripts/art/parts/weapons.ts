// Things held in a hand. The origin is the grip, and each points up.
import type { Material } from "../paint/materials.ts";
import type { Painter } from "../paint/painter.ts";

export function sword(p: Painter, blade: Material, length = 24, halfWidth = 2): void {
  p.rod("leather", "0,4,1 0,-3");
  p.poly(blade, `${-halfWidth},-3 ${-halfWidth},${4 - length} 0,${-length} ${halfWidth},${4 - length} ${halfWidth},-3`);
  p.line(`${blade}.light`, `-1,-5 -1,${4 - length}`);
  p.rod("gold", `${-halfWidth - 2},-3,1.1 ${halfWidth + 2},-3`);
  p.oval("gold", 0, 4, 1.5);
}

export function shaft(p: Painter, material: Material, above: number, below: number): void {
  p.rod(material, `0,${below},1.1 0,${-above}`);
}

export function spear(p: Painter, pole: Material, tip: Material): void {
  shaft(p, pole, 20, 19);
  p.poly(tip, "0,-32 3.5,-23 0,-18 -3.5,-23");
}

export function trident(p: Painter, metal: Material): void {
  shaft(p, metal, 24, 24);
  p.pair((side) => {
    side.soft.curve(metal, "0,-14,1.2 5,-16 5.5,-23,1");
    side.soft.poly(metal, "4,-22 6,-28 8.5,-21");
  });
  p.soft.poly(metal, "-2.5,-24 0,-31 2.5,-24");
}

export function axe(p: Painter, metal: Material, blades: "single" | "double"): void {
  const blade = (side: Painter): void => {
    side.poly(metal, "1,-18 4,-19 7,-24 10,-20 11,-16 10,-11 7,-8 4,-13 1,-14");
    side.line(`${metal}.light`, "7,-21 9,-17 7,-11");
  };
  if (blades === "double") p.pair(blade);
  else blade(p);
  shaft(p, "wood", 21, 9);
}

export function hammer(p: Painter, metal: Material, trim: Material): void {
  shaft(p, "wood", 16, 8);
  p.poly(metal, "-8,-23 -4,-22 4,-22 8,-23 8,-12 4,-13 -4,-13 -8,-12");
  p.soft.box(trim, -2, -23, 4, 11);
}

export function club(p: Painter): void {
  p.curve("wood.rough", "0,4,1.4 0,-8,2.6 0,-19,4.8");
  p.scatter("-4,-19 3,-22 4,-14 -2,-11", (knot) => knot.soft.oval("steel", 0, 0, 1.4));
}

export function staff(p: Painter, pole: Material, orb: Material): void {
  shaft(p, pole, 15, 20);
  p.curve(pole, "-4,-23,.6 -5,-18,1.1 0,-14,1.4 5,-18,1.1 4,-23,.6");
  p.oval(orb, 0, -20, 3.4);
}

/** Aims right; `pull` is how far back the string is drawn. */
export function bow(p: Painter, wood: Material, pull: number, arrowhead: Material = "steel"): void {
  p.line("stone.dark", `-5,-16 ${-pull},0 -5,15`);
  p.curve(wood, "-5,-18,.6 -4,-14,1 0,-8,1.4 1,0,1.5 0,8,1.4 -4,14,1 -5,18,.6");
  p.line("bone", `${-pull},-1 5,-1`);
  p.line("leather", `${-pull},0 5,0`);
  p.poly(arrowhead, "4,-3 10,0 4,3");
}

export function kiteShield(p: Painter, rim: Material, field: Material): void {
  p.poly(rim, "-7,-8 0,-10 7,-8 7,3 0,11 -7,3");
  p.soft.poly(field, "-5,-6.5 0,-8 5,-6.5 5,2 0,8 -5,2");
}

export function roundShield(p: Painter, rim: Material, field: Material): void {
  p.oval(rim, 0, 0, 9);
  p.soft.oval(field, 0, 0, 7);
  p.around(8, (spoke) => spoke.on(field).poly(rim, "-1,0 0,-7 1,0"));
  p.oval(rim, 0, 0, 2.5);
}
