import type { ArtRecipe } from "../paint/painter.ts";
import { clawedLeg, wildEye } from "../parts/beasts.ts";
import { arm, body, cape, gown, kilt, muscles, stoutBody } from "../parts/bodies.ts";
import { boulder, crystal, flame, flower, foliage, leaf } from "../parts/effects.ts";
import { beard, head, snakeHair } from "../parts/heads.ts";

export const earth: Record<string, ArtRecipe> = {
  // The earth mother, with a tree for hair.
  Gaia: (p) => {
    p.scatter("20,25,1 44,25,1 23,15,1.1 41,15,1.1", (bough) => foliage(bough, "leaf"));
    p.bothSides((side) => side.curve("wood", "36,52,3 44,58,2 53,57,.6"));
    gown(p.at(32, 30, 0.95), "lime", "wood");
    head(p.at(32, 23), { skin: "tan", mood: "serene", hair: ["parted", "leaf"] });
    p.scatter("21,14 43,16 16,26 47,27", (spot) => flower(spot, "pink"));
    p.oval("sea", 32, 39, 4.5);
    p.on("sea").poly("lime", "29,36 33,37 32,41 28,39");
    p.bothSides((side) => arm(side, "tan", "tan", "38,33 41,40 36,43", 1.6));
  },
  // Under a toadstool, with a lantern.
  Gnome: (p) => {
    p.rod("bone", "47,57,2.4 47,40,1.6 46,24");
    p.blob("red", "32,24 37,15 47,12 56,17 60,26 46,25");
    p.scatter("41,19,2 50,17,2.2 55,23,1.4", (spot) => spot.on("red").oval("white", 0, 0, 1));
    stoutBody(p.at(27, 41, 0.75), "moss", "leather");
    arm(p, "moss", "skin", "34,44 40,47 46,45");
    arm(p, "moss", "skin", "20,44 15,45 11,42");
    p.box("spark", 8, 46, 5, 6);
    p.poly("iron", "7,46 10.5,43 14,46");
    head(p.at(27, 35), { skin: "skin", mood: "merry" });
    beard(p.at(27, 35), "white", 15);
    p.oval("pink", 28, 38, 2, 1.6);
    p.poly("wood", "18,33 20,23 17,17 11,17 17,12 25,15 32,23 36,32 27,31");
  },
  // A tortoise with amber growing from its shell.
  Terra: (p) => {
    p.scatter("15,36,.8 35,34,.9", (geode) => crystal(geode, "gold"));
    crystal(p.at(25, 32, 1.3), "orange");
    p.scatter("21,0 40,0", (leg) => clawedLeg(leg, "moss.dark", "0,46,3.5 1,54,3"));
    p.curve("lime", "40,46,4.5 48,43,4 50,37,4");
    p.blob("wood", "7,47 11,35 26,28 40,34 45,47 26,50");
    p.on("wood").poly("sand", "18,40 20,33 32,33 35,39 31,45 22,45");
    p.line("leather", "10,42 18,40 22,45 31,45 35,39 42,41 | 18,40 20,33 32,33 35,39 | 22,45 21,49 | 31,45 32,49");
    p.scatter("13,0 33,0", (leg) => clawedLeg(leg, "lime", "1,51,3.5 0,56,3.2"));
    p.soft.blob("lime", "45,35 50,31 57,33 59,38 52,41 46,40");
    p.stamp(52, 35, ["wk", "kk"], { k: "ink", w: "white" });
    p.line("moss.dark", "52,38 57,38");
  },
  // A snake-haired mask of stone.
  Gorgon: (p) => {
    p.poly("stone.rough", "24,44 40,44 42,53 47,54 47,59 17,59 17,54 22,53");
    p.line("stone.dark", "22,53 41,53 | 28,47 28,52 | 35,47 35,52");
    snakeHair(p.at(32, 33, 1.35), "moss");
    p.blob("rot", "22,26 32,22 42,26 43,37 38,45 32,48 26,45 21,37");
    p.soft.poly("moss.scales", "20,31 22,23 32,20 42,23 44,31 38,27 32,29 26,27");
    p.bothSides((side) => {
      side.poly("spark", "34,34 40,31 39,35");
      side.line("ink", "37,33 37,34");
    });
    p.flat.oval("blood.dark", 32, 41, 5, 2.5);
    p.line("white", "28,39 28,42 | 35,39 35,42");
    p.line("red", "31,42 31,46 30,47 | 32,42 32,46 33,47");
  },
  Obelisk: (p) => {
    p.box("sand.dark", 17, 55, 30, 5);
    p.box("sand", 21, 51, 22, 4);
    p.poly("sand.rough", "24,51 26,16 38,16 40,51");
    p.on("sand").poly("sand.dark", "36,16 39,16 41,51 37,51");
    p.poly("gold", "26,15 32,6 38,15");
    p.stamp(31, 24, ["..kkkk..", ".kwggwk.", "kwgkkgwk", ".kwggwk.", "..kkkk..", "...k.k..", "..k...k."], {
      k: "leather",
      w: "white",
      g: "teal",
    });
    p.line("teal.dark", "29,32 33,32 | 31,30 31,36 | 28,40 30,38 32,40 34,38 | 28,43 34,43 31,48 28,43");
    p.scatter("15,28,.55 49,24,.45 50,41,.6 14,44,.4", (rock) => boulder(rock, "sand"));
    p.scatter("16,59,.8 46,59,.6", (tuft) => leaf(tuft, "lime"));
  },
  // A mossy golem of boulders.
  Grandrock: (p) => {
    p.bothSides((side) => boulder(side.at(40, 54, 1), "stone"));
    boulder(p.at(32, 36, 2.1), "stone");
    p.bothSides((side) => {
      side.scatter("53,35,.85 48,24,1.25 54,47,1.2", (rock) => boulder(rock, "stone"));
      side.soft.poly("lime", "41,19 45,15 52,15 56,21 52,20 49,23 46,19");
    });
    boulder(p.at(32, 24, 1.15), "stone");
    p.flat.box("ink", 26, 22, 12, 4);
    p.bothSides((side) => side.flat.box("venom", 34, 23, 3, 2));
    p.line("venom", "32,35 36,39 32,44 28,39 32,35 | 32,39 32,40");
    flower(p.at(16, 14), "white");
  },
  // A charging rhinoceros of rock.
  Rokta: (p) => {
    p.scatter("19,0 40,0", (leg) => clawedLeg(leg, "wood.dark", "0,44,4.5 2,55,3.4"));
    p.curve("wood", "9,36,2 4,40,1.2 3,45,1.6");
    p.scatter("14,31,.8 23,27,1.1 32,27,1", (spike) => crystal(spike.at(0, 0, 1, -18), "lime"));
    p.blob("wood.rough", "7,38 14,28 30,24 42,30 44,44 30,50 12,48");
    p.scatter("14,35,.9 24,33,1.2 35,32,1.2", (plate) => boulder(plate, "stone"));
    clawedLeg(p, "wood", "14,45,5 10,51,3.6 10,57");
    clawedLeg(p, "wood", "32,44,5 33,51,3.8 30,57");
    p.poly("wood", "39,34 38,26 44,31 49,35 58,41 59,48 53,51 41,47 37,41");
    p.curve("bone", "55,41,3.4 58,33,2.4 57,23,.5");
    p.curve("bone", "49,36,2 50,30,.5");
    wildEye(p, 45, 39, "venom");
    p.line("ink", "50,47 57,47");
  },
  // A guardian of the fabled ore, sprouting crystal.
  Orihalcon: (p) => {
    p.at(32, 34).pair((side) => {
      crystal(side.at(9, -2, 1.6, 28), "teal");
      crystal(side.at(12, 0, 1.1, 62), "lime");
    });
    p.poly("copper", "24,42 40,42 32,60");
    p.poly("gold", "19,29 45,29 41,40 32,47 23,40");
    p.on("gold").poly("copper", "32,29 46,29 32,48");
    p.poly("venom", "32,32 36,37 32,42 28,37");
    p.bothSides((side) => {
      side.poly("gold", "42,27 50,28 53,35 44,36");
      crystal(side.at(49, 39, 1.15, 170), "copper");
    });
    p.poly("gold", "32,9 39,18 38,26 32,30 26,26 25,18");
    p.flat.poly("ink", "26,19 32,21 38,19 37,23 32,25 27,23");
    p.line("venom", "28,21 30,22 | 35,21 33,22");
  },
  // Kneeling under the world.
  Atlas: (p) => {
    p.oval("sea", 32, 18, 19, 16);
    p.on("sea").blob("lime", "16,10 24,5 29,9 25,14 27,20 21,21 19,15");
    p.on("sea").blob("lime", "35,7 45,6 50,15 44,16 42,24 37,20 38,14 33,12");
    p.at(32, 18, 1, -10).soft.curve("gold", "-21,-1,1 -12,3 12,3 21,-1");
    body(p.at(32, 36), { build: "mighty", stance: "kneel", top: "tan", boots: "gold" });
    muscles(p.at(32, 38), "tan");
    kilt(p.at(32, 36), "white", "gold");
    p.bothSides((side) => {
      arm(side, "tan", "tan", "42,38 53,35 50,24", 3.6);
      side.soft.rod("gold", "49,30,1.1 55,29");
    });
    head(p.at(32, 32, 0.9), { skin: "tan", mood: "fierce", hair: ["short", "leather"] });
    beard(p.at(32, 32, 0.9), "leather", 11);
  },
  // A bronze giant astride a harbour, with a beacon.
  Colossus: (p) => {
    p.bothSides((side) => side.box("stone.rough", 38, 57, 16, 5));
    p.poly("white", "32,51 32,58 27,58");
    p.poly("wood", "27,59 37,59 35,62 29,62");
    cape(p.at(31, 26), "forest");
    body(p.at(32, 25, 1.08), { build: "mighty", stance: "wide", top: "copper", boots: "gold" });
    muscles(p.at(32, 27), "copper");
    kilt(p.at(32, 25, 1.08), "teal", "gold");
    flame(p.at(53, 15, 0.8));
    p.poly("gold", "48,14 59,14 55,19 54,28 52,28 52,19");
    arm(p, "copper", "copper", "44,28 52,31 53,22", 3.6);
    arm(p, "copper", "copper", "20,28 13,35 14,43", 3.8);
    p.on("copper").blob("teal", "15,27 21,25 22,30 17,33");
    for (const degrees of [-70, -35, 0, 35, 70]) p.at(32, 19, 1, degrees).poly("gold", "-2.5,-6 0,-17 2.5,-6");
    head(p.at(32, 19, 0.9), { skin: "copper", mood: "glowing", iris: "venom", hair: ["short", "gold"] });
  },
};
