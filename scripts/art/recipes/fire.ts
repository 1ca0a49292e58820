import type { ArtRecipe } from "../paint/painter.ts";
import { clawedLeg, coil } from "../parts/beasts.ts";
import { arm, body, buckledBelt, cape, muscles, pauldrons, robe } from "../parts/bodies.ts";
import { boulder, cloud, flame, lens } from "../parts/effects.ts";
import { beard, crown, head, helmet, horns } from "../parts/heads.ts";
import { axe, roundShield } from "../parts/weapons.ts";
import { batWing, featherWing } from "../parts/wings.ts";

const SNORING = ["k...k...k...k", ".kkk.....kkk.", ".............", "....kwkwk....", "....kmmmk....", ".....kkk....."];

export const fire: Record<string, ArtRecipe> = {
  // A living flame on a bed of coals.
  Ignis: (p) => {
    p.bothSides((side) => side.curve("fire", "40,44,3 48,42,2.5 51,35,1"));
    flame(p.at(31, 54, 2.4));
    p.scatter("22,55,.6 42,55,.6 32,56,.7", (coal) => boulder(coal, "night"));
    p.line("fire", "30,55 33,57 | 21,55 23,55 | 41,56 43,54");
    p.bothSides((side) =>
      side.stamp(37, 39, ["..kk", "kkkk", "kwkk", "kkkk", ".kk."], { k: "blood.dark", w: "white" }),
    );
    p.flat.poly("blood", "28,44 36,44 34,48 30,48");
    p.scatter("13,28,.4 50,22,.45", flame);
  },
  Salamander: (p) => {
    p.scatter("20,41,.8 28,39,1.25 38,32,.9", flame);
    clawedLeg(p, "blood", "39,44,3 47,47,2 50,52");
    clawedLeg(p, "blood", "23,46,3 27,50,2 27,53");
    coil(p, "red", "blond", "17,27,.6 15,22,1 9,23,1.4 7,32,2.2 9,42,3.4 20,46,6 33,43,6.5 42,35,5");
    clawedLeg(p, "red", "19,47,3.6 13,52,2.2 14,56");
    clawedLeg(p, "red", "35,45,3.2 34,51,2.2 38,56");
    p.soft.blob("red", "37,30 43,25 52,27 58,32 54,37 43,38");
    p.scatter("18,43 25,42 32,39 10,37 39,32", (spot) => spot.on("red").oval("night", 0, 0, 1.7, 1.4));
    p.line("ink", "45,33 48,35 56,33");
    p.stamp(47, 29, [".kk.", "kyyk", "kykk", ".kk."], { k: "ink", y: "spark" });
  },
  // The demon of sloth, dozing on a cushion.
  Belphegor: (p) => {
    p.curve("red", "46,49,2 55,46,1.4 56,39,1");
    p.poly("red", "52,39 56,32 60,39");
    batWing(p.at(38, 42, 0.62, -8), "night", "blood");
    p.poly("violet", "5,47 32,49 59,48 57,54 59,60 32,59 5,60 8,54");
    p.scatter("5,48 5,59 58,49 58,59", (tassel) => tassel.oval("gold", 0, 0, 1.8));
    p.oval("red", 37, 45, 13, 10);
    p.on("red").oval("blond", 38, 46, 8, 7);
    p.dots("tan", "39,47 40,47");
    p.scatter("48,52 39,54", (hoof) => hoof.oval("night", 0, 0, 3.4, 3));
    p.oval("white", 15, 45, 11, 6);
    const face = p.at(21, 34, 1, -12);
    face.pair((side) => side.curve("bone", "7,-5,2.6 12,-7,2.2 14,-12,1.4 12,-16,.4"));
    face.pair((side) => side.poly("red", "8,-2 16,-2 9,4"));
    face.oval("red", 0, 0, 11, 9.5);
    face.flat.oval("red", 0, 1, 9, 6.5);
    face.poly("navy", "-8,-6 -5,-15 2,-21 10,-20 4,-16 8,-6");
    face.soft.rod("white", "-7,-6,1.8 7,-6");
    face.oval("white", 11, -20, 2.4);
    p.stamp(21, 37, SNORING, { k: "ink", w: "white.light", m: "pink" });
    arm(p, "red", "red", "27,45 29,50 34,48", 2.6);
    p.line("violet", "38,19 42,19 38,23 42,23 | 46,9 52,9 46,15 52,15");
  },
  // A young fire juggler.
  Pyro: (p) => {
    p.curve("blond", "30,31,2 18,31,2.2 9,27,.6");
    arm(p, "skin", "leather", "26,33 19,39 13,39");
    body(p.at(30, 30), { build: "slim", stance: "lunge", top: "red", legs: "night", belt: "leather" });
    arm(p, "skin", "leather", "35,33 42,36 49,32");
    p.rod("blond", "26,31,1.6 35,31");
    head(p.at(31, 22), { skin: "skin", mood: "bold", iris: "red", hair: ["spiky", "orange"] });
    p.scatter("27,15 35,15", (goggle) => lens(goggle.at(0, 0, 0.55), "copper", "plasma"));
    p.scatter("50,28,1 11,51,.5", flame);
  },
  // A winged brute of cinders, with a whip of fire.
  Balrog: (p) => {
    p.bothSides((side) => batWing(side.at(37, 31, 0.78, -6), "night", "orange"));
    p.scatter("25,24,.9 39,24,.9 32,19,.9", flame);
    body(p.at(32, 30), { build: "mighty", stance: "wide", top: "night", boots: "blood" });
    p.soft.poly("fire", "26,36 38,36 35,43 32,47 29,43");
    arm(p, "night", "blood", "21,33 14,39 15,46", 3.6);
    p.line("bone", "12,48 12,50 | 15,49 15,51 | 18,48 18,50");
    p.curve("fire", "50,43,1.3 56,38,1.4 60,44,1.4 54,52,1.3 55,58,1.1 60,56,.5");
    arm(p, "night", "blood", "43,33 47,40 50,44", 3.6);
    p.bothSides((side) => {
      side.line("fire", "44,32 46,35 45,37 | 38,49 40,52");
      side.curve("bone", "37,20,2.4 43,18,2.1 45,13,1.4 43,8,.4");
    });
    p.poly("night", "24,19 32,17 40,19 41,27 37,35 27,35 23,27");
    p.bothSides((side) => side.flat.poly("spark", "33,25 39,21 39,25 36,26"));
    p.flat.poly("fire", "26,28 38,28 36,33 28,33");
    p.line("white.light", "28,28 28,30 | 35,28 35,30 | 31,28 32,28");
  },
  // A volcano giant.
  Muspel: (p) => {
    cloud(p.at(18, 11, 0.7), "stone");
    flame(p.at(32, 18, 0.95));
    p.poly("night.rough", "25,15 39,15 44,30 50,46 56,60 8,60 14,46 20,30");
    p.soft.poly("fire", "25,14 39,14 40,21 37,18 35,23 32,19 28,22 27,18 24,20");
    p.bothSides((side) => {
      side.rod("night.rough", "43,33,5 53,37,4.5 55,27,4");
      boulder(side.at(54, 23, 0.85), "blood");
      side.flat.poly("spark", "34,30 41,26 40,31");
      side.line("fire", "40,43 43,48 41,52 46,59 | 43,48 48,50 | 49,35 53,38 55,32");
    });
    p.poly("fire", "25,35 28,37 30,35 32,37 34,35 36,37 39,35 38,42 35,44 35,54 39,60 26,60 30,53 29,44 26,42");
  },
  // A raider with a burning axe.
  Ivar: (p) => {
    cape(p.at(28, 29), "blood");
    body(p.at(28, 29), { build: "sturdy", stance: "lunge", top: "iron.scales", legs: "red", belt: "leather" });
    flame(p.at(55, 26, 1.15));
    axe(p.at(44, 36, 1.05, 8), "steel", "single");
    arm(p, "skin", "leather", "35,32 39,38 44,36", 2.7);
    head(p.at(28, 22), { skin: "skin", mood: "fierce" });
    beard(p.at(28, 22), "orange", 15);
    helmet(p.at(28, 22), "iron", "copper");
    roundShield(p.at(16, 40), "copper", "red");
  },
  // An undying sorceress, rising from her own pyre.
  "Ashel the Immortal": (p) => {
    p.ring("fire", 32, 20, 14, 14, 3);
    p.scatter("17,60,1.3 47,60,1.3", flame);
    p.blob("white", "32,12 41,18 45,38 38,35 26,35 19,38 23,18");
    robe(p.at(32, 29), "blood", "gold");
    p.bothSides((side) => {
      side.poly("red", "37,29 50,32 49,45 43,38 38,37");
      side.line("gold", "49,33 48,42");
      side.oval("skin", 52, 32, 2);
      flame(side.at(54, 28, 0.65));
    });
    head(p.at(32, 22), { skin: "skin", mood: "gentle", iris: "red", hair: ["parted", "white"] });
    crown(p.at(32, 19, 0.6), "gold", "red");
    p.scatter("26,62,.6 38,62,.7", flame);
  },
  Phoenix: (p) => {
    p.bothSides((side) => {
      side.curve("red", "33,44,2 41,52,2 51,53,1.8 58,50,.5");
      side.curve("fire", "33,44,2 37,54,2.4 45,59,2.6 53,58,.6");
      side.scatter("55,23,1 47,26,.8", flame);
      featherWing(side.at(37, 39, 0.92), "orange", "red");
      side.on("orange").ring("spark", 37, 35, 24, 24, 7);
    });
    p.curve("fire", "32,46,3 31,54,3.4 33,62,.8");
    flame(p.at(29, 16, 0.9, -35));
    p.curve("rose", "32,48,2 32,39,6 29,29,3.2 31,20,3.6");
    p.on("rose").curve("gold", "33,45,2 33,38,3.6 31,27,1.4");
    p.soft.oval("rose", 32, 19, 5.5, 4.8);
    p.poly("gold", "36,17 41,17 44,21 43,23 41,21 36,22");
    p.stamp(33, 18, ["kkkk", ".wwk", ".wkk"], { k: "ink", w: "white.light" });
    p.bothSides((side) => side.rod("gold", "35,44,1 37,48 39,48,.5"));
  },
  // The sultan of flame.
  Ignisius: (p) => {
    p.curve("fire", "31,42,8 35,52,7 26,58,4 14,55,2.4 10,48,.6");
    p.scatter("17,30,1 45,30,1 31,17,1", flame);
    body(p.at(31, 28), { build: "mighty", top: "red" });
    muscles(p.at(31, 29), "red");
    buckledBelt(p.at(31, 42, 1.3), "gold", 7);
    p.poly("spark", "52,37 51,24 53,14 50,4 58,10 61,20 56,37");
    p.rod("gold", "49,37,1.3 59,37");
    arm(p, "red", "red", "42,31 47,41 54,41", 3.4);
    arm(p, "red", "red", "20,31 13,39 8,33", 3.4);
    flame(p.at(8, 28, 0.8));
    pauldrons(p.at(31, 29), "gold", 10);
    horns(p.at(31, 21), "night");
    head(p.at(31, 21), { skin: "red", mood: "glowing", iris: "spark" });
    beard(p.at(31, 21, 0.85), "night", 15);
    crown(p.at(31, 20, 0.85), "gold", "plasma");
  },
};
