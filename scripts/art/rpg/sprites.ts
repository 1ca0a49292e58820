// What moves or changes on a map. Monsters and people are the cards' own art.
import type { Sprite } from "../../../lib/client/rpg/sheets.ts";
import type { Material } from "../paint/materials.ts";
import type { ArtRecipe, Painter } from "../paint/painter.ts";
import { arm, body } from "../parts/bodies.ts";
import { flame, leaf, sparkle } from "../parts/effects.ts";
import { head } from "../parts/heads.ts";
import { sword } from "../parts/weapons.ts";

const FACE = { skin: "skin", mood: "bold", iris: "wood" } as const;

function leg(p: Painter, hip: number, x: number, y: number, toe: number): void {
  p.rod("stone", `${hip},46,2.8 ${x},${y - 3},2.2`);
  p.soft.rod("leather", `${x},${y - 4},2.4 ${x},${y} ${x + toe},${y + 0.5},2`);
}

/** `stride` is 0 standing, and -1 or 1 with one foot forward. */
function kadan(facing: "front" | "side" | "back", stride: number): ArtRecipe {
  return (cell) => {
    const p = cell.at(32, stride === 0 ? 0 : -1);
    const side = facing === "side";
    const hand = (which: number): string =>
      side
        ? `0,35 ${which * stride * 3},40 ${1 + which * stride * 7},44`
        : `${which * 7},35 ${which * 9},40 ${which * 9},${45 - which * stride * 3}`;
    if (facing !== "back") sword(p.at(-8, 31, 0.9, side ? 190 : 145), "steel", 26);
    if (side) arm(p, "bone.dark", "skin", hand(-1));
    for (const which of [-1, 1]) {
      if (side) leg(p, which, which * (2 - stride * 7), 58, 3);
      else leg(p, which * 3, which * 3.5, 58 + Math.min(which * stride * 4, 1), 0);
    }
    body(p.at(0, 32, side ? 0.9 : 1), { build: "slim", top: "blond", belt: "leather" });
    p.line("leather", "-5,33 3,41 | -4,33 4,41");
    for (const which of side ? [1] : [-1, 1]) arm(p, "bone", "skin", hand(which));
    if (side) p.curve("red", `-7,19,1.3 -13,${21 + stride},1.6 -19,${18 - stride * 2},.5`);
    const face = p.at(side ? 2 : -1, 23, 1.1);
    head(face, { ...FACE, hair: ["spiky", "leather"] });
    if (side) face.soft.poly("leather", "-9,-4 0,-4 -1,2 -3,6 -8,5");
    if (facing === "back") face.soft.blob("leather.fur", "-8,-5 0,-8 9,-5 9,3 5,8 -4,8 -8,3");
    face.soft.box("red", -8, -5, 17, 2);
    if (facing !== "back") return;
    sword(p.at(9, 32, 0.9, 220), "steel", 26);
    p.curve("red", `0,19,1.6 ${stride * 2 - 2},25,1.5 ${stride * 4 - 1},31,.6`);
  };
}

function chestBox(p: Painter): void {
  p.box("wood", 16, 44, 32, 14);
  p.bothSides((side) => side.soft.box("gold", 16, 44, 4, 14));
  p.line("wood.dark", "21,52 42,52");
}

function beacon(p: Painter): void {
  p.box("stone", 23, 54, 18, 6);
  p.box("stone", 28, 44, 8, 10);
  p.poly("gold", "18,36 46,36 40,46 24,46");
  p.oval("night", 32, 36, 13, 3);
}

function gate(p: Painter, glow: Material): void {
  p.oval("stone", 32, 41, 21, 19);
  p.oval(glow, 32, 41, 16, 14);
}

export const SPRITE_RECIPES: Record<Sprite, ArtRecipe> = {
  kadanFront: kadan("front", 0),
  kadanFrontLeft: kadan("front", -1),
  kadanFrontRight: kadan("front", 1),
  kadanSide: kadan("side", 0),
  kadanSideLeft: kadan("side", -1),
  kadanSideRight: kadan("side", 1),
  kadanBack: kadan("back", 0),
  kadanBackLeft: kadan("back", -1),
  kadanBackRight: kadan("back", 1),
  chest: (p) => {
    chestBox(p);
    p.poly("red", "15,44 16,35 20,31 44,31 48,35 49,44");
    p.bothSides((side) => side.on("red").box("gold", 14, 30, 7, 15));
    p.box("gold", 29, 40, 6, 8);
    p.line("ink", "31,43 31,45 | 32,43 32,45");
    sparkle(p.at(50, 28), "spark");
  },
  chestOpen: (p) => {
    p.poly("blood", "17,39 15,27 19,23 45,23 49,27 47,39");
    p.bothSides((side) => side.on("blood").box("gold.dark", 14, 22, 6, 18));
    p.box("ink", 17, 38, 30, 6);
    chestBox(p);
  },
  bellflower: (p) => {
    p.at(28, 57).pair((side) => leaf(side.at(0, 0, 1.3, 50), "forest"));
    p.curve("forest", "28,57,1.3 27,36 33,25 40,28");
    p.oval("spark", 40, 45, 2.4);
    p.poly("violet", "37,28 43,28 47,34 48,41 51,44 29,44 32,41 33,34");
    p.scatter("17,33 52,23", (spot) => sparkle(spot, "spark"));
  },
  firewood: (p) => {
    p.scatter("25,53,1 38,54,1 31,44,1", (log) => {
      log.rod("wood.fur", "0,0,5 10,-8");
      log.oval("sand", 0, 0, 4.6);
      log.flat.ring("wood", 0, 0, 2, 2, 1);
    });
    p.scatter("17,36 52,30", (spot) => sparkle(spot, "spark"));
  },
  beacon,
  beaconLit: (p) => {
    beacon(p);
    flame(p.at(32, 37, 1.6));
  },
  gate: (p) => {
    gate(p, "night");
    p.flat.ring("plum.light", 32, 41, 9, 8, 1.4);
  },
  gateOpen: (p) => {
    gate(p, "plasma");
    p.flat.ring("sea", 32, 41, 10, 9, 1.6);
    p.flat.ring("sea", 32, 41, 5, 4, 1.6);
    p.scatter("20,22 45,25", (spot) => sparkle(spot, "plasma"));
  },
  bell: (p) => {
    p.bothSides((side) => side.box("blood", 9, 10, 5, 50));
    p.poly("rose", "4,5 60,5 57,12 7,12");
    p.ring("gold", 32, 15, 3);
    p.oval("copper", 32, 51, 4);
    p.poly("gold", "27,17 37,17 42,23 44,40 49,48 15,48 20,40 22,23");
    p.on("gold").box("hex", 18, 36, 28, 3);
    sparkle(p.at(28, 27), "spark");
  },
};
