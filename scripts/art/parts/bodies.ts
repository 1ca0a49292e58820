// Humanoid bodies. The origin is the base of the neck, and the feet are about 30 pixels below it.
import { parsePoints } from "../paint/geometry.ts";
import type { Material, Paint } from "../paint/materials.ts";
import type { Painter } from "../paint/painter.ts";

const BUILDS = {
  slim: { torso: "-6,0 6,0 6,5 4,10 6,16 -6,16 -4,10 -6,5", waist: 5, leg: 2.4 },
  sturdy: { torso: "-8,0 8,0 8,6 6,11 8,17 -8,17 -6,11 -8,6", waist: 7, leg: 3 },
  mighty: { torso: "-6,-2 6,-2 12,1 11,7 7,12 8,17 -8,17 -7,12 -11,7 -12,1", waist: 8, leg: 3.8 },
} as const;

/** Hip, knee and ankle of the back leg and of the front leg. */
const STANCES = {
  stand: ["-3,15 -4,21 -4,27", "3,15 4,21 4,27"],
  wide: ["-4,15 -8,21 -10,27", "4,15 8,20 9,27"],
  lunge: ["-3,15 -9,22 -16,26", "3,15 10,19 10,27"],
  leap: ["-3,15 -7,21 -14,21", "3,15 9,16 6,23"],
  kneel: ["-3,15 -7,23 -15,23", "3,15 11,15 11,23"],
  hover: ["-2,15 -3,21 -8,25", "2,15 3,21 0,27"],
} as const;

export type Outfit = {
  build: keyof typeof BUILDS;
  stance?: keyof typeof STANCES;
  top: Paint;
  legs?: Paint;
  boots?: Paint;
  belt?: Material;
};

/** Without a stance there are no legs, for figures that end in a tail or a cloud. */
export function body(p: Painter, { build, stance, top, legs = top, boots = "leather", belt }: Outfit): void {
  const { torso, waist, leg } = BUILDS[build];
  for (const joints of stance ? STANCES[stance] : []) {
    const [hip, knee, ankle] = parsePoints(joints);
    if (!hip || !knee || !ankle) continue;
    p.rod(legs, `${hip.x},${hip.y},${leg + 0.4} ${knee.x},${knee.y},${leg} ${ankle.x},${ankle.y},${leg - 0.8}`);
    const shin = `${(knee.x + ankle.x) / 2},${(knee.y + ankle.y) / 2 + 1},${leg - 0.2}`;
    p.soft.rod(boots, `${shin} ${ankle.x},${ankle.y + 1} ${ankle.x + Math.sign(hip.x) * 3},${ankle.y + 2},${leg - 1}`);
  }
  p.poly(top, torso);
  if (belt) buckledBelt(p.at(0, 11), belt, waist);
}

export function buckledBelt(p: Painter, leather: Material, halfWidth: number): void {
  p.soft.box(leather, -halfWidth, 0, halfWidth * 2, 2);
  p.soft.box("gold", -1, -1, 3, 4);
}

/** A short, round body whose feet are 24 pixels below the neck. */
export function stoutBody(p: Painter, top: Paint, boots: Paint, halfStride = 6): void {
  p.pair((side) => {
    side.rod("leather.dark", `4,15,3.4 ${halfStride},20,3`);
    side.at(halfStride, 24).poly(boots, "-3,-5 3,-5 4,-3 7,-2 7,0 -3,0");
  });
  p.blob(top, "-9,0 0,-2 9,0 11,9 10,17 0,18 -10,17 -11,9");
  buckledBelt(p.at(0, 12), "leather", 11);
}

export function muscles(p: Painter, skin: Material): void {
  p.pair((side) => side.on(skin).rod(`${skin}.dark`, "0.5,2,.5 0.5,10 0.5,5.5 3,6.5 8,5"));
  p.on(skin).box(`${skin}.dark`, -3, 9, 6, 1);
}

export function robe(p: Painter, cloth: Material, trim: Material): void {
  p.poly(cloth, "-7,0 7,0 7,12 13,29 6,31 -6,31 -14,29 -7,12");
  p.on(cloth).poly(trim, "-1,0 3,0 4,31 -2,31");
  p.on(cloth).poly(trim, "-15,26 -6,28 6,28 15,26 15,32 -15,32");
  p.line(`${cloth}.dark`, "-5,15 -8,26 | 6,17 8,26");
  p.soft.box(`${cloth}.dark`, -7, 10, 14, 3);
  p.on(cloth).poly(trim, "-6,0 7,0 1,6");
}

export function gown(p: Painter, cloth: Material, underskirt: Material): void {
  p.blob(underskirt, "-4,10 4,10 10,20 13,29 0,30 -13,29 -10,20");
  p.line(`${underskirt}.dark`, "-2,22 -3,29 | 4,23 5,29");
  p.pair((side) => side.soft.poly(cloth, "0,10 5,10 11,17 15,27 9,25 3,19"));
  p.poly(cloth, "-6,0 6,0 6,5 4,11 0,13 -4,11 -6,5");
  p.line("gold", "-4,10 -1,12 0,12 3,10");
}

export function kilt(p: Painter, cloth: Material, trim: Material): void {
  p.poly(cloth, "-8,12 8,12 10,20 -10,20");
  p.line(`${cloth}.dark`, "-5,14 -6,19 | -1,14 -1,19 | 4,14 5,19");
  buckledBelt(p.at(0, 11), trim, 8);
}

/** Blown to the left. */
export function cape(p: Painter, cloth: Material): void {
  p.poly(cloth, "-7,-1 7,-1 10,24 2,27 -6,24 -13,28 -17,23 -24,23 -19,13");
  p.line(`${cloth}.dark`, "-10,9 -17,22 | -8,14 -11,25");
}

/** An arm through "shoulder elbow hand", in the painter's own coordinates. */
export function arm(p: Painter, sleeve: Paint, hand: Paint, joints: string, thickness = 2.2): void {
  const points = parsePoints(joints);
  p.rod(sleeve, points.map(({ x, y }, index) => `${x},${y},${thickness * (1.1 - index * 0.15)}`).join(" "));
  for (const { x, y } of points.slice(-1)) p.soft.oval(hand, x, y, thickness + 0.1);
}

export function pauldrons(p: Painter, metal: Material, reach: number): void {
  p.pair((side) => {
    side.at(reach, 1).blob(metal, "-3,-2 1,-3 5,0 5,3 -2,3");
    side.at(reach, 1).line(`${metal}.dark`, "-1,1 3,1");
  });
}
