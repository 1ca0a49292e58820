import type { Material } from "../paint/materials.ts";
import type { ArtRecipe, Painter } from "../paint/painter.ts";
import { horseHead } from "../parts/beasts.ts";
import { arm, cape, pauldrons, stoutBody } from "../parts/bodies.ts";
import { cloud, crystal, flame, gear, lens, sparkle } from "../parts/effects.ts";
import { beard, crown, type Expression, head, helmet, horns } from "../parts/heads.ts";
import { axe, hammer, shaft, spear } from "../parts/weapons.ts";

function beardedHead(p: Painter, mood: Expression, hair: Material, length: number): void {
  head(p, { skin: "skin", mood });
  beard(p, hair, length);
  p.soft.oval("tan", 1, 3.5, 2, 1.5);
}

export const dwarf: Record<string, ArtRecipe> = {
  // A miner.
  Balbo: (p) => {
    crystal(p.at(10, 59, 0.9, -10), "teal");
    stoutBody(p.at(29, 35), "wood", "leather");
    shaft(p.at(46, 40, 1, 10), "wood", 22, 9);
    p.curve("steel", "38,20,.5 49,18,2.2 59,25,.5");
    arm(p, "sand", "skin", "37,38 42,44 46,40", 2.8);
    arm(p, "sand", "skin", "20,38 15,42 19,46", 2.8);
    beardedHead(p.at(29, 28), "bold", "leather", 14);
    p.blob("gold", "18,26 21,19 29,16 37,19 41,26 29,25");
    lens(p.at(31, 20, 0.65), "iron", "spark");
  },
  // A gunner with a blunderbuss.
  Fredo: (p) => {
    stoutBody(p.at(23, 35), "navy", "leather", 8);
    beardedHead(p.at(23, 27), "fierce", "blond", 12);
    p.poly("leather", "10,20 17,20 23,14 30,20 37,19 32,25 15,25");
    p.line("gold", "12,21 17,23 30,23 35,20");
    p.curve("wood", "18,46,3 28,42,2 38,41");
    p.poly("copper", "30,38 46,35 52,30 54,42 46,40 31,42");
    arm(p, "navy", "skin", "15,38 18,44 27,44", 2.6);
    p.oval("skin", 38, 42, 2.5);
    flame(p.at(54, 35, 0.5, 70));
    cloud(p.at(52, 22, 0.5), "white");
  },
  // A cook with a cauldron.
  Samwy: (p) => {
    stoutBody(p.at(24, 35), "orange", "leather", 5);
    p.soft.box("white", 18, 43, 13, 11);
    p.rod("steel", "9,42,.9 8,27");
    p.oval("steel", 8, 25, 3.4);
    arm(p, "orange", "skin", "16,38 12,42 9,38", 2.6);
    beardedHead(p.at(24, 28), "merry", "wood", 11);
    p.blob("white", "17,23 16,17 13,13 19,9 24,8 30,9 35,13 32,17 31,23");
    p.line("white.dark", "17,20 30,20 | 21,14 21,18 | 27,14 27,18");
    p.scatter("42,61,.45 52,61,.45", flame);
    p.oval("night", 47, 49, 10, 8);
    p.oval("iron", 47, 43, 10, 2.5);
    p.flat.oval("orange", 47, 43, 8, 1.4);
    p.scatter("44,0 51,-3", (steam) => steam.curve("white", "0,38,.6 -1,34,1.3 1,30,1.3 0,26,.5"));
  },
  // A berserker with two hatchets.
  Grimli: (p) => {
    stoutBody(p.at(32, 35), "skin", "iron", 9);
    p.on("skin").box("blood", 20, 47, 24, 8);
    p.bothSides((side) => {
      axe(side.at(49, 34, 0.85, 8), "steel", "single");
      arm(side, "skin", "leather", "41,38 47,40 49,33", 3);
      side.line("navy", "41,36 43,40 | 44,37 45,41");
    });
    beardedHead(p.at(32, 27), "fierce", "night", 19);
    p.soft.box("gold", 30, 41, 5, 2);
    for (const degrees of [-40, 0, 40]) p.at(32, 25, 1, degrees).poly("steel", "-3,-6 0,-16 3,-6");
    p.poly("copper", "23,25 25,18 32,16 39,18 42,25");
    p.soft.box("iron", 23, 23, 19, 2);
  },
  // A smith at the anvil.
  Magnis: (p) => {
    hammer(p.at(14, 28, 0.8, 15), "iron", "copper");
    stoutBody(p.at(28, 35), "leather", "night", 5);
    arm(p, "skin", "skin", "20,38 13,36 14,28", 3);
    beardedHead(p.at(29, 27), "fierce", "stone", 16);
    p.soft.box("red", 22, 21, 15, 2);
    p.poly("iron", "35,46 61,46 57,50 50,51 50,55 54,59 37,59 41,55 41,51 35,50");
    p.rod("fire", "44,44,1.4 55,44");
    arm(p, "skin", "leather", "37,38 40,42 43,42", 2.6);
    p.scatter("50,36 57,38 54,30", (spot) => sparkle(spot, "fire"));
  },
  // A brewer raising a tankard.
  Brandy: (p) => {
    p.blob("wood", "5,39 19,39 22,49 19,60 5,60 2,49");
    p.on("wood").rod("steel", "2,43,1 22,43 22,55 2,55");
    p.line("leather", "9,45 9,53 | 14,45 14,53");
    p.bothSides((side) => side.curve("orange.scales", "39,24,3 43,32,2.6 42,41,1.4"));
    stoutBody(p.at(32, 35), "forest", "leather", 5);
    p.soft.poly("white", "27,35 37,35 39,54 25,54");
    p.soft.box("blood", 24, 41, 16, 5);
    arm(p, "white", "skin", "23,37 18,37 12,37", 2.6);
    arm(p, "white", "skin", "41,37 48,37 48,27", 2.6);
    head(p.at(32, 26), { skin: "skin", mood: "merry", hair: ["bob", "orange"] });
    p.dots("pink", "27,29 28,29 37,29 38,29");
    p.box("gold", 49, 18, 10, 13);
    p.line("copper", "52,21 52,28 | 56,21 56,28");
    cloud(p.at(54, 17, 0.48), "white");
  },
  // A ram rider.
  Muradi: (p) => {
    p.scatter("13,0 21,1 36,1 43,0", (leg) => leg.rod("leather", "0,48,2.8 -1,54,1.8 0,59,2"));
    cloud(p.at(27, 46, 1.45), "bone");
    spear(p.at(13, 31, 0.85, -10), "wood", "steel");
    p.blob("copper.scales", "19,29 35,29 36,41 19,42");
    p.rod("leather", "26,42,3.4 29,49,2.6 32,50,2");
    arm(p, "copper", "skin", "20,31 16,35 13,31", 2.6);
    beardedHead(p.at(27, 22), "bold", "blond", 16);
    helmet(p.at(27, 22), "iron", "gold");
    horseHead(p.at(49, 39), "bone", "wood");
    p.curve("wood.scales", "49,34,2.4 44,31,2.8 39,36,2.6 42,42,2 46,41,1");
  },
  // A shield-wall veteran.
  Thorgrim: (p) => {
    axe(p.at(14, 37, 1.1), "steel", "double");
    stoutBody(p.at(32, 35), "iron.scales", "steel", 7);
    arm(p, "iron", "copper", "23,38 19,42 14,39", 3);
    pauldrons(p.at(32, 35), "copper", 9);
    horns(p.at(33, 25, 0.9), "bone");
    beardedHead(p.at(33, 27), "fierce", "white", 22);
    helmet(p.at(33, 27), "steel", "copper");
    p.poly("copper", "42,34 50,31 58,34 58,56 50,60 42,56");
    p.soft.box("blood", 45, 36, 10, 19);
    p.line("gold", "49,39 49,52 | 49,40 53,43 49,46 | 46,48 49,51");
  },
  // An inventor with a boiler on his back and berries on his hammer.
  Berryforge: (p) => {
    p.rod("iron", "17,42,3 11,36,3 11,22,3");
    p.box("copper", 6, 18, 10, 4);
    cloud(p.at(13, 11, 0.72), "white");
    gear(p.at(13, 45, 1.05), "copper");
    stoutBody(p.at(29, 38, 1), "navy", "iron", 8);
    p.rod("iron", "52,61,1.5 52,20");
    p.poly("gold", "41,5 46,7 58,7 62,5 62,23 58,21 46,21 41,23");
    p.oval("iron", 52, 14, 6);
    p.scatter("50,13 54,13 52,16", (berry) => berry.oval("rose", 0, 0, 2.2));
    p.line("leaf", "50,9 52,10 54,9");
    arm(p, "skin", "leather", "39,41 46,45 52,41", 3);
    arm(p, "skin", "leather", "19,41 15,47 19,52", 3);
    pauldrons(p.at(29, 39), "gold", 9);
    head(p.at(28, 27, 1.2), { skin: "skin", mood: "bold", hair: ["spiky", "rose"] });
    beard(p.at(28, 28, 1.1), "rose", 18);
    p.box("gold", 26, 44, 6, 2);
    p.soft.box("leather", 18, 19, 21, 3);
    p.scatter("24,19 33,19", (goggle) => lens(goggle.at(0, 0, 0.8), "gold", "plasma"));
  },
  // The forge king, with a molten hammer.
  Ironforge: (p) => {
    cape(p.at(26, 32, 1), "red");
    flame(p.at(50, 17, 0.95));
    stoutBody(p.at(27, 32, 1.18), "iron", "gold", 7);
    p.rod("gold", "50,60,1.4 50,24");
    p.poly("iron", "39,13 62,13 60,18 57,20 59,27 41,27 43,20 39,18");
    p.line("fire", "50,16 54,20 50,24 46,20 50,16 | 41,14 59,14");
    arm(p, "iron", "gold", "38,36 43,42 50,39", 3.6);
    arm(p, "iron", "gold", "16,36 9,42 15,47", 3.6);
    pauldrons(p.at(27, 32, 1.25), "gold", 8);
    beardedHead(p.at(27, 24, 1.05), "fierce", "steel", 24);
    p.scatter("22,38 32,38 27,44", (clasp) => clasp.soft.box("gold", -1, 0, 4, 2));
    crown(p.at(27, 26, 1.15), "gold", "red");
  },
};
