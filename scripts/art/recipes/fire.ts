import type { Recipe } from "../paint/painter.ts";
import { clawedLeg, coil } from "../parts/beasts.ts";
import { arm, body, buckledBelt, cape, muscles, pauldrons, robe } from "../parts/bodies.ts";
import { boulder, bubble, cloud, flame, lens } from "../parts/effects.ts";
import { beard, crown, head, helmet, horns } from "../parts/heads.ts";
import { axe, roundShield } from "../parts/weapons.ts";
import { batWing, featherWing } from "../parts/wings.ts";

export const fire: Record<string, Recipe> = {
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
    p.curve("blood", "42,50,2 54,47,1.4 55,38,1");
    p.poly("blood", "51,38 56,31 59,39");
    p.at(32, 36, 0.65).pair((side) => batWing(side.at(10, 0), "blood", "plum"));
    p.blob("plum", "10,54 20,50 44,50 53,54 48,60 15,60");
    p.oval("red", 32, 43, 13, 12);
    p.on("red").oval("sand", 32, 47, 8, 7);
    p.dots("blood", "32,47");
    p.bothSides((side) => side.rod("red", "39,52,4 45,54,3"));
    p.bothSides((side) => side.oval("night", 47, 53, 2.5, 3.5));
    p.at(31, 26).pair((side) => side.curve("bone", "5,-5,2.6 11,-7,2.6 14,-2,2 11,2,1.4 9,0,.6"));
    head(p.at(31, 26, 1.1), { skin: "red", mood: "serene", hair: ["short", "night"] });
    p.flat.oval("blood.dark", 32, 32, 3, 2);
    p.dots("white", "30,30 33,30");
    p.scatter("46,16,1.2 51,10,1.7", bubble);
    arm(p, "red", "red", "21,37 17,43 25,43", 2.8);
    arm(p, "red", "red", "43,37 48,41 44,46", 2.6);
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
  // A hunched brute of cinders.
  Balrog: (p) => {
    p.scatter("20,28,1 44,28,1 32,22,1", flame);
    body(p.at(32, 29), { build: "mighty", stance: "wide", top: "night.rough", boots: "blood" });
    p.bothSides((side) => {
      arm(side, "night.rough", "blood", "44,30 52,39 50,50", 4.8);
      side.line("fire", "46,30 49,35 48,38 52,42 | 33,38 37,40 36,44");
      side.line("bone", "47,53 47,55 | 50,53 50,56 | 53,52 53,55");
    });
    horns(p.at(32, 27), "bone");
    head(p.at(32, 28, 1.1), { skin: "red", mood: "roaring", iris: "spark" });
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
