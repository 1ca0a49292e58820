import type { ArtRecipe } from "../paint/painter.ts";
import { arm, body, kilt, muscles, pauldrons, robe } from "../parts/bodies.ts";
import { bolt, boulder, cloud, gust, leaf, lens, sparkle } from "../parts/effects.ts";
import { beard, crown, head } from "../parts/heads.ts";
import { fairyWing, featherWing } from "../parts/wings.ts";

export const air: Record<string, ArtRecipe> = {
  // The west wind: a boy who surfs a cloud with a horn.
  Zephyros: (p) => {
    featherWing(p.at(26, 34, 0.7).flipped, "white", "ice");
    body(p.at(29, 30, 0.9), {
      build: "slim",
      stance: "lunge",
      top: "white",
      legs: "skin",
      boots: "gold",
      belt: "teal",
    });
    head(p.at(30, 23), { skin: "skin", mood: "merry", hair: ["spiky", "teal"] });
    p.curve("gold", "35,27,.8 45,28,1.5 52,23,3.6");
    p.flat.oval("leather", 53, 22, 1.5, 2);
    arm(p, "skin", "skin", "33,33 39,36 43,30", 1.8);
    cloud(p.at(28, 56, 1.15), "white");
    gust(p.at(52, 41, 0.75), "ice");
  },
  // A fairy with butterfly wings.
  Sylph: (p) => {
    p.at(32, 35).pair((side) => fairyWing(side.at(2, 0), "ice", "lilac"));
    body(p.at(32, 33, 0.8), { build: "slim", stance: "hover", top: "teal", legs: "skin", boots: "teal" });
    p.poly("teal", "28,41 36,41 41,48 35,46 32,49 29,46 23,48");
    p.bothSides((side) => arm(side, "skin", "skin", "37,35 40,39 44,38", 1.4));
    p.bothSides((side) => side.curve("night", "34,17,.5 36,13 39,12,.9"));
    head(p.at(32, 26), { skin: "skin", mood: "gentle", iris: "teal", hair: ["bob", "blond"] });
    p.scatter("17,55 46,55", (spot) => sparkle(spot, "plasma"));
  },
  // A ribbon dancer on the breeze.
  Sylphid: (p) => {
    p.curve("plasma", "50,17,.5 55,11,.9 49,6,1.1 38,7,1.1 26,5,1 14,9,.5");
    gust(p.at(20, 56, 0.9), "ice");
    featherWing(p.at(28, 33, 0.7, -8).flipped, "ice", "white");
    p.rod("skin", "29,43,2.4 20,47,2 11,46,1.3");
    p.rod("skin", "36,43,2.4 45,47,2 52,53,1.3");
    p.rod("violet", "11,46,1.6 6,45,.8");
    p.rod("violet", "52,53,1.6 56,57,.8");
    arm(p, "skin", "skin", "37,32 45,27 49,19", 1.6);
    arm(p, "skin", "skin", "29,32 23,36 16,35", 1.6);
    p.poly("white", "28,38 38,38 47,42 42,43 41,47 36,45 33,48 29,45 24,47 23,43 18,42");
    p.poly("violet", "28,29 38,29 38,34 36,39 33,41 30,39 28,34");
    p.oval("lilac", 28, 12, 4);
    head(p.at(33, 22), { skin: "skin", mood: "merry", hair: ["bob", "lilac"], pointedEars: true });
    p.scatter("55,35 36,56", (spot) => sparkle(spot, "plasma"));
  },
  Harpy: (p) => {
    p.bothSides((side) => featherWing(side.at(36, 32, 0.9, 18), "violet", "lilac"));
    p.poly("plum", "32,42 39,56 32,53 25,56");
    p.bothSides((side) => {
      side.rod("gold", "37,47,1.2 40,53");
      side.at(40, 53).pair((toe) => toe.soft.curve("gold", "0,0,1 3,1 4,4,.4"));
      side.soft.rod("gold", "40,53,1 40,58,.4");
      side.curve("violet.fur", "34,41,3.4 38,46,3");
    });
    p.poly("skin", "27,29 37,29 35,41 29,41");
    p.soft.poly("lilac.fur", "26,32 38,32 36,37 32,35 28,37");
    head(p.at(32, 23), { skin: "skin", mood: "fierce", hair: ["spiky", "plum"] });
  },
  // The keeper of the winds, with his bag.
  Aeolus: (p) => {
    p.scatter("49,14,.9 53,25,.7", (spot) => gust(spot, "ice"));
    robe(p.at(23, 29), "teal", "white");
    p.blob("sand", "42,30 47,29 47,35 55,42 55,53 44,57 34,52 35,41 42,36");
    p.rod("red", "41,35,1 48,35 51,38,.6");
    gust(p.at(45, 47, 0.7).flat, "wood");
    arm(p, "teal", "skin", "28,32 33,37 39,35", 2.6);
    arm(p, "teal", "skin", "17,32 11,37 16,41", 2.6);
    head(p.at(23, 22), { skin: "skin", mood: "bold", hair: ["short", "white"] });
    beard(p.at(23, 22), "white", 17);
    p.line("gold", "16,17 30,17");
  },
  // A thunderhead in a temper.
  Tempest: (p) => {
    p.line("sea", "9,44 6,52 | 25,48 22,58 | 42,48 39,58 | 57,43 54,51");
    p.scatter("16,49,1 48,49,1 32,50,1.1", bolt);
    p.scatter("19,22,1.1 45,20,1.1", (puff) => cloud(puff, "lilac"));
    cloud(p.at(32, 31, 2), "iron");
    p.soft.oval("iron", 32, 31, 13, 11);
    p.bothSides((side) => {
      side.poly("spark", "35,30 42,26 41,31");
      side.soft.curve("white", "34,27,1 40,23,1.8 46,22,.6");
    });
    p.blob("ink", "26,39 28,35 36,35 38,39 32,38");
    p.line("white", "28,35 35,35");
  },
  Cyclone: (p) => {
    p.oval("sand", 29, 59, 11, 2.5);
    p.scatter("28,56,4 32,51,6 35,45,9 34,38,13 31,30,17 31,22,21 33,15,25", (band) => {
      band.oval("ice", 0, 0, 1, 0.16);
      band.soft.curve("teal", "-1,0,.04 -.6,.22,.12 .2,.26,.14 .8,.14,.1 1,0,.04");
    });
    p.flat.oval("navy", 33, 14, 17, 2);
    p.scatter("24,28", (eye) => eye.poly("spark", "-4,-3 5,1 3,3 -2,2"));
    p.at(39, 28).flipped.poly("spark", "-4,-3 5,1 3,3 -2,2");
    p.scatter("11,42,.5 54,45,.4 16,53,.3", (rock) => boulder(rock, "wood"));
    leaf(p.at(50, 38, 0.7, 50), "lime");
  },
  // An orb of lightning with one eye, in a golden orbit.
  Zeusphere: (p) => {
    p.at(32, 32, 1, 30).around(6, (spoke) => bolt(spoke.at(0, -21, 0.85, 160)));
    p.at(32, 33, 1, -22).ring("gold", 0, 0, 27, 8, 2.6);
    p.oval("violet", 32, 32, 15);
    p.line("plasma", "22,24 26,23 27,20 | 39,21 38,25 43,26 | 21,38 24,40 24,43");
    p.blob("white", "22,31 27,26 37,26 42,31 37,36 27,36");
    lens(p.at(32, 31, 0.9), "navy", "plasma");
    p.at(32, 33, 1, -22).soft.curve("gold", "-27,0,1.3 -19,6 0,9 19,6 27,0");
  },
  // The thunder god in his ring of drums.
  Raijin: (p) => {
    p.ring("gold", 32, 30, 25, 25, 2);
    p.scatter("7,36,.9 9,20,.9 20,8,.9 44,8,.9 55,20,.9 57,36,.9", (drum) => {
      drum.oval("blood", 0, 0, 5.5);
      drum.soft.oval("bone", 0, 0, 4);
      drum.stamp(0, 0, [".kk.", "k..k", "k.k.", ".k.."], { k: "navy" });
    });
    p.scatter("10,51,.9 54,51,.9", bolt);
    cloud(p.at(32, 56, 1.35), "iron");
    body(p.at(32, 30, 0.95), { build: "mighty", stance: "leap", top: "sea", boots: "sea" });
    muscles(p.at(32, 31), "sea");
    kilt(p.at(32, 30, 0.95), "blond", "red");
    bolt(p.at(48, 21, 0.9));
    p.rod("wood", "16,42,1 20,51,1.6");
    arm(p, "sea", "sea", "42,32 49,34 48,26", 3);
    arm(p, "sea", "sea", "22,32 15,34 16,42", 3);
    head(p.at(32, 23), { skin: "sea", mood: "roaring", iris: "spark", hair: ["spiky", "white"] });
    p.bothSides((side) => side.poly("gold", "34,16 37,9 38,17"));
  },
  // Four wings, a war fan and a whirlwind for legs.
  "Wind God Toram": (p) => {
    p.bothSides((side) => {
      featherWing(side.at(36, 36, 0.75, 65), "lilac");
      featherWing(side.at(36, 30), "white", "teal");
    });
    p.scatter("33,59,3 29,55,5 31,50,8 32,45,10", (band) => band.oval("ice", 0, 0, 1, 0.36));
    body(p.at(32, 29), { build: "sturdy", top: "teal", belt: "violet" });
    p.line("gold", "27,31 32,37 37,31");
    p.poly("gold", "48,41 43,28 50,26 57,29 60,36");
    p.line("red", "48,39 46,29 | 48,39 52,29 | 49,39 57,33");
    arm(p, "tan", "tan", "39,32 43,40 48,40", 2.4);
    arm(p, "tan", "tan", "25,32 20,39 14,37", 2.4);
    pauldrons(p.at(32, 29), "gold", 8);
    head(p.at(32, 22), { skin: "tan", mood: "glowing", iris: "plasma", hair: ["parted", "white"] });
    crown(p.at(32, 20, 0.85), "gold", "teal");
  },
};
