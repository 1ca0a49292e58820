import type { ArtRecipe } from "../paint/painter.ts";
import { coil, horseHead, serpentHead, spines, wildEye } from "../parts/beasts.ts";
import { arm, body, gown, muscles } from "../parts/bodies.ts";
import { boulder, bubble, cloud, flower, foliage, wave } from "../parts/effects.ts";
import { beard, crown, head } from "../parts/heads.ts";
import { trident } from "../parts/weapons.ts";

export const water: Record<string, ArtRecipe> = {
  // A droplet sprite behind a scallop shield.
  Aquaris: (p) => {
    p.oval("ice", 31, 55, 18, 3);
    p.curve("sea", "21,41,3 14,37,2.2 12,31,2.4");
    p.blob("sea", "36,11 35,19 42,29 45,42 40,52 29,54 19,49 17,38 23,25 29,17");
    p.on("sea").oval("ice", 31, 49, 9, 6);
    p.flat.curve("white.light", "22,35,1.2 24,29,1 28,23,.5");
    p.scatter("26,38 36,38", (eye) =>
      eye.stamp(0, 0, [".kk.", "kwkk", "kkkk", "kkwk", ".kk."], { k: "ink", w: "white" }),
    );
    p.line("ink", "29,43 30,44 31,44 32,43");
    p.blob("pink", "47,54 39,46 41,38 47,36 54,39 55,46");
    p.line("pink.dark", "47,52 42,41 | 47,52 47,38 | 47,52 52,41");
    p.scatter("14,22,1.2 47,23,1.5 51,15,.9", bubble);
  },
  // A spring nymph pouring from her urn.
  Naiad: (p) => {
    p.oval("leaf", 27, 57, 19, 3.5);
    p.curve("teal", "24,20,8 18,32,6 13,42,3 8,44,.6");
    gown(p.at(27, 29, 0.92), "sea", "white");
    head(p.at(27, 22), { skin: "skin", mood: "gentle", iris: "teal", hair: ["parted", "teal"] });
    flower(p.at(20, 15), "pink");
    p.curve("plasma", "47,36,2 52,42,2.2 53,55,3");
    p.at(41, 35, 1, 95).blob("copper", "-3,-7 3,-7 2,-4 5,1 3,6 -3,6 -5,1 -2,-4");
    arm(p, "skin", "skin", "23,32 28,39 38,40", 1.8);
    cloud(p.at(52, 57, 0.55), "ice");
  },
  // A mermaid.
  Undine: (p) => {
    p.curve("navy", "37,19,8 45,29,6 50,36,3 56,35,.6");
    p.poly("ice", "15,44 5,38 4,29 12,34 14,38 17,32 24,29 22,39");
    coil(p, "teal", "ice", "15,42,1.6 18,52,3.4 28,55,5 36,48,6 35,42,5");
    p.poly("skin", "29,29 41,29 39,38 40,43 35,45 30,43 31,38");
    p.scatter("32,34 38,34", (shell) => shell.oval("pink", 0, 0, 2.5));
    arm(p, "skin", "skin", "41,32 45,41 51,44", 1.7);
    arm(p, "skin", "skin", "29,31 23,28 20,21", 1.7);
    head(p.at(35, 21).flipped, { skin: "skin", mood: "gentle", iris: "sea", hair: ["parted", "navy"] });
    p.dots("white.light", "30,14 32,13 35,12 38,13 40,14");
    p.scatter("18,14,1.9 11,20,1 54,51,1.1", bubble);
  },
  // A horse with a mane of weed and a fish's tail.
  Kelpie: (p) => {
    p.poly("leaf", "12,40 4,32 5,25 12,32 19,27 18,35");
    p.scatter("35,13 31,18 29,24 28,30", (lock) => lock.curve("leaf", "3,0,3 -3,-1,2.4 -8,2,1.5 -12,0,.4"));
    p.rod("teal.dark", "40,37,3 49,34,2 53,40,1.6");
    coil(p, "teal", "ice", "12,38,1.5 12,49,3 22,53,5 33,45,8 37,33,6.5 38,21,4.5");
    horseHead(p.at(40, 19, 1.15), "teal", "spark");
    p.rod("teal", "38,42,3.5 47,43,2 47,50,1.7");
    p.scatter("47,52 54,42", (hoof) => hoof.oval("navy", 0, 0, 2.4, 2));
    wave(p.at(34, 56, 0.75));
  },
  // A crowned crab.
  Aqualord: (p) => {
    p.bothSides((side) => {
      side.scatter("0,0 -2,4 -6,7", (leg) => leg.rod("navy", "42,42,2 52,43,1.7 56,51,.6"));
      side.rod("navy", "44,39,2.5 51,35 51,29");
      side.poly("sea", "47,31 44,24 45,17 49,13 49,22 52,23 55,15 58,21 58,27 54,32");
    });
    p.blob("sea", "17,39 22,31 32,29 42,31 47,39 42,48 32,51 22,48");
    p.on("sea").oval("bone", 32, 50, 12, 7);
    crown(p.at(32, 35, 0.95), "gold", "red");
    p.bothSides((side) => wildEye(side.at(38, 37).flipped, 0, 0, "spark"));
    p.line("ink", "28,43 30,42 33,42 35,43");
    p.dots("ice", "21,37 23,40 42,38 23,34");
  },
  // A sea serpent breaching.
  Leviathan: (p) => {
    const neck = "34,58,7 39,46,7 30,35,6 27,24,5.5 35,18,5";
    const hump = "6,58,3.5 9,46,4 17,45,4.5 21,58,4.5";
    spines(p, "teal", hump, 4);
    coil(p, "navy", "ice", hump);
    p.poly("teal", "55,45 48,38 50,33 55,39 61,33 61,41");
    p.curve("navy", "49,58,3.5 55,51,2.6 55,43,1.2");
    spines(p, "teal", neck, 6, 5);
    coil(p, "navy", "ice", neck);
    p.poly("teal", "36,17 24,5 33,9 34,3 39,9 44,6 43,15");
    serpentHead(p.at(40, 19, 1.25), "navy", "spark");
    p.poly("teal", "36,21 25,17 29,22 26,27 35,25");
    p.scatter("12,57,.8 50,57,.8 31,57,.9", wave);
  },
  // A whale that carries an island.
  Gargantia: (p) => {
    p.box("white", 27, 13, 6, 14);
    p.on("white").box("red", 27, 18, 6, 3);
    p.poly("red", "25,13 30,8 35,13");
    p.scatter("22,25,.7 39,23,.8", (bush) => foliage(bush, "leaf"));
    p.poly("navy", "9,30 2,23 2,16 9,22 16,16 17,23");
    p.blob("navy", "8,27 14,36 24,28 42,26 56,30 61,41 55,52 36,55 17,50 8,39");
    p.on("navy").blob("ice", "18,51 36,46 50,43 63,41 57,56 34,58");
    p.line("ice.dark", "40,50 54,47 | 42,53 52,50");
    p.line("ink", "41,43 44,45 52,43 60,41");
    p.soft.blob("sand", "18,31 26,26 42,26 47,29 34,32");
    p.stamp(46, 38, ["kkk.", "wwkk", "wkkk", ".kk."], { k: "ink", w: "white" });
    p.blob("sea", "33,45 34,52 23,59 25,50");
    p.at(52, 26).pair((side) => side.soft.curve("plasma", "0,0,.8 1,-8,1.4 4,-11,1.6 7,-8,.6"));
  },
  // A spirit whose hair and skirt are a waterfall.
  Cascade: (p) => {
    p.scatter("11,50,1.1 53,50,1.1 12,38,.8 52,39,.8", (rock) => boulder(rock, "stone"));
    p.blob("sea", "32,9 43,14 47,30 49,56 32,58 15,56 17,30 21,14");
    p.bothSides((side) => side.line("ice", "42,17 44,30 | 45,38 46,52 | 41,40 42,50"));
    p.poly("ice", "27,29 37,29 36,39 41,57 23,57 28,39");
    p.line("white.light", "30,40 28,54 | 33,43 33,55");
    p.line("sea", "35,41 37,54 | 28,38 35,38");
    p.bothSides((side) => {
      arm(side, "ice", "ice", "38,31 46,32 52,25", 1.8);
      side.scatter("53,18,1.5 57,12,.8", bubble);
    });
    head(p.at(32, 22), { skin: "ice", mood: "serene", hair: ["parted", "sea"] });
    crown(p.at(32, 19, 0.7), "white", "teal");
    p.scatter("18,57,.9 46,57,.9 32,58,.8", (spray) => cloud(spray, "white"));
  },
  Kraken: (p) => {
    p.bothSides((side) => {
      coil(side.at(0, 0), "navy", "ice", "38,38,4 50,32,3.5 55,21,2.8 51,12,2 46,13,1.2 48,17,.6");
      coil(side, "violet", "pink", "40,40,4.5 51,45,3.8 58,40,2.6 59,32,1.6 56,31,.6");
      coil(side, "violet", "pink", "37,42,4 43,53,3.5 52,58,2.5 58,54,1.5 55,51,.6");
      side.curve("violet", "34,42,3.5 35,52,3 38,59,2 42,60,.7");
      side.dots("white.light", "48,46 52,46 56,44 42,54 46,57 50,59 55,27 56,22");
    });
    p.blob("violet", "32,4 42,9 46,20 42,30 45,38 39,45 25,45 19,38 22,30 18,20 22,9");
    p.scatter("26,15,2.4 37,17,3 31,23,1.5 24,23,1.2 40,24,1.2", (spot) => spot.on("violet").oval("sea", 0, 0, 1));
    p.bothSides((side) => {
      side.poly("spark", "34,37 43,31 43,37 39,39");
      side.flat.box("ink", 38, 34, 2, 4);
    });
    p.poly("bone", "29,41 35,41 32,47");
  },
  Poseidon: (p) => {
    wave(p.at(19, 44, 1.6, -15));
    p.curve("white", "28,19,8 20,25,5 12,22,.8");
    coil(p, "teal", "gold", "10,55,1.5 20,58,3.5 31,53,6.5 31,42,7");
    body(p.at(30, 28), { build: "mighty", top: "tan", belt: "gold" });
    muscles(p.at(30, 29), "tan");
    p.soft.poly("teal.scales", "22,41 38,41 38,49 23,49");
    trident(p.at(52, 34), "gold");
    arm(p, "tan", "tan", "41,31 46,38 52,34", 3.2);
    arm(p, "tan", "tan", "19,31 13,38 9,32", 3.2);
    p.oval("plasma", 8, 25, 3.5);
    head(p.at(30, 21), { skin: "tan", mood: "glowing", iris: "plasma", hair: ["short", "white"] });
    beard(p.at(30, 21), "white", 16);
    crown(p.at(30, 20), "gold", "sea");
    p.scatter("48,56,.9 29,58,.7", wave);
  },
};
