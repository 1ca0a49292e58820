// Humanoid heads and headgear. The origin is the middle of the face, which is about 16 pixels wide.
import type { Material, Paint } from "../paint/materials.ts";
import type { Painter } from "../paint/painter.ts";

/** k ink, w white, i iris, g glowing iris, m mouth. */
const EXPRESSIONS = {
  gentle: ["kkk...kkk", ".wk...wk.", ".ii...ii.", ".........", "....m...."],
  bold: ["kkk...kkk", "wik...wik", "wii...wii", ".........", "...mmm..."],
  fierce: ["kk.....kk", ".kkk.kkk.", ".wwk.kww.", ".........", "...mmm..."],
  merry: [".k.....k.", "k.k...k.k", ".........", "...mmm...", "....m...."],
  serene: [".........", "k.k...k.k", ".k.....k.", ".........", "....m...."],
  glowing: ["kkk.....kkk", "kggkk.kkggk", ".iigk.kgii.", "...........", "....kkk...."],
  roaring: ["kkk.....kkk", "kggkk.kkggk", ".iggk.kggi.", "...........", "..kwkkkwk..", "..kwmmmwk..", "...kkkkk..."],
} as const;

export type Expression = keyof typeof EXPRESSIONS;

function features(p: Painter, expression: Expression, iris: Material): void {
  p.stamp(1, 2, EXPRESSIONS[expression], { k: "ink", w: "white.light", i: iris, g: `${iris}.light`, m: "blood" });
}

const HAIR = {
  spiky:
    "-8,3 -11,-1 -9,-3 -13,-7 -7,-8 -8,-13 -2,-10 2,-14 4,-10 10,-11 8,-7 11,-3 7,-2 5,-5 2,-2 0,-5 -4,-2 -5,-3 -6,3",
  short: "-8,3 -9,-4 -6,-9 0,-10 6,-9 9,-5 8,-1 6,-4 2,-3 1,-5 -3,-3 -5,-3 -6,3",
  parted: "-8,10 -10,2 -9,-5 -5,-9 1,-10 7,-8 9,-3 9,8 7,4 7,-1 4,-3 2,-6 -1,-3 -5,-1 -5,5",
  bob: "-7,7 -10,4 -10,-4 -6,-9 1,-10 7,-8 10,-3 10,5 7,7 7,-2 3,-3 2,-5 1,-2 -5,-2 -5,4",
} as const;

export type HeadLook = {
  skin: Material;
  mood: Expression;
  iris?: Material;
  hair?: [keyof typeof HAIR, Material];
  pointedEars?: boolean;
};

export function head(p: Painter, { skin, mood, iris = "navy", hair, pointedEars }: HeadLook): void {
  p.blob(skin, "-6,-6 0,-8 6,-6 8,0 6,5 1,8 -4,6 -7,1");
  p.flat.oval(skin, 1, 1, 6, 5.5);
  if (hair) {
    p.soft.poly(hair[1], HAIR[hair[0]]);
    p.line(`${hair[1]}.light`, "-5,-6 -3,-7 | 0,-8 2,-8");
  }
  if (pointedEars) {
    p.poly(skin, "-6,0 -15,-4 -10,2 -6,4");
    p.poly(skin, "9,0 15,-4 12,1 9,3");
  }
  features(p, mood, iris);
}

export function beard(p: Painter, hair: Material, length: number): void {
  p.soft.poly(
    `${hair}.fur`,
    `-8,1 -4,4 6,4 9,1 9,${length * 0.6} 5,${length - 2} 1,${length} -4,${length - 2} -8,${length * 0.6}`,
  );
  p.at(1, 0).pair((side) => side.soft.curve(`${hair}.light`, "1,5,1.2 4,5.5,1.4 7,8,.6"));
  p.line("ink", "0,7 1,7");
}

export function skull(p: Painter, glow: Material): void {
  p.poly("bone", "-7,-4 -4,-8 4,-8 7,-4 7,3 4,5 4,9 -4,9 -4,5 -7,3");
  p.stamp(
    0,
    3,
    [
      ".kk....kk.",
      "kkkk..kkkk",
      "kkgk..kgkk",
      ".kk....kk.",
      "....kk....",
      "..........",
      "..kkkkkk..",
      "..k.k..k..",
      "..........",
    ],
    {
      k: "ink",
      g: glow,
    },
  );
}

/** Drawn before the head, with `hoodBrim` after it. */
export function hood(p: Painter, cloth: Material): void {
  p.blob(cloth, "-10,-4 -7,-11 1,-12 8,-8 11,1 8,9 -2,11 -10,7");
}

export function hoodBrim(p: Painter, cloth: Material): void {
  p.soft.poly(cloth, "-9,5 -9,-5 -4,-10 4,-10 9,-5 10,3 7,-2 2,-5 -5,-2");
}

export function helmet(p: Painter, metal: Material, trim: Material): void {
  p.poly(metal, "-9,5 -9,-4 -6,-9 0,-11 6,-9 9,-4 9,-2 -5,-2 -6,5");
  p.soft.box(trim, -9, -4, 18, 2);
  p.soft.box(trim, 0, -10, 2, 9);
}

export function greatHelm(p: Painter, metal: Material, eyes: Paint): void {
  p.poly(metal, "-8,-5 -4,-9 4,-9 8,-5 8,5 1,9 -7,6");
  p.flat.poly("ink", "-5,-2 1,-1 8,-2 8,1 2,2 2,7 0,7 0,2 -5,1");
  p.line(eyes, "-3,0 -2,0 | 4,0 5,0");
  p.line(`${metal}.light`, "0,-8 0,-3");
}

export function crown(p: Painter, metal: Material, gem: Material): void {
  p.poly(metal, "-7,-5 -9,-13 -4,-9 0,-15 4,-9 9,-13 7,-5");
  p.flat.box(gem, -1, -9, 2, 3);
  p.dots(gem, "-5,-7 4,-7");
}

export function horns(p: Painter, paint: Paint): void {
  p.pair((side) => side.curve(paint, "7,-5,2.4 12,-7,2.1 14,-11,1.4 12,-16,.4"));
}

export function antlers(p: Painter, paint: Paint): void {
  p.pair((side) => {
    side.curve(paint, "4,-6,1.4 10,-10,1.3 16,-12,1 19,-18,.5");
    side.soft.curve(paint, "9,-10,1 9,-14 7,-17,.5");
    side.soft.curve(paint, "13,-11,1 14,-17,.5");
    side.soft.curve(paint, "15,-11,1 21,-10,.5");
  });
}

export function pointedHat(p: Painter, cloth: Material, band: Material): void {
  p.poly(cloth, "-7,-5 -5,-13 -9,-15 -14,-12 -10,-18 -2,-18 3,-13 7,-5");
  p.on(cloth).box(band, -8, -9, 16, 2);
  p.blob(cloth, "-14,-2 -7,-6 6,-7 14,-4 6,-3 -5,-3");
}

export function snakeHair(p: Painter, scales: Material): void {
  const snakes = [
    ["5,3,2 11,6 14,3,1.5", 15, 2],
    ["6,-2,2 11,-2 12,-7,1.5", 14, -8],
    ["2,-6,2 5,-9 4,-13,1.5", 6, -14],
  ] as const;
  p.pair((side) => {
    for (const [coil, x, y] of snakes) {
      side.curve(scales, coil);
      side.soft.oval(`${scales}.light`, x, y, 3, 2);
      side.dots("ink", `${x},${y - 1}`);
      side.line("red", `${x + 3},${y} ${x + 4},${y + 1}`);
    }
  });
}
