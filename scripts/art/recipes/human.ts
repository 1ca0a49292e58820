import type { ArtRecipe } from "../paint/painter.ts";
import { horseHead, lionMask } from "../parts/beasts.ts";
import { arm, body, cape, kilt, muscles, pauldrons, robe } from "../parts/bodies.ts";
import { leaf, sparkle } from "../parts/effects.ts";
import { greatHelm, head, helmet, pointedHat } from "../parts/heads.ts";
import { axe, bow, club, kiteShield, spear, sword } from "../parts/weapons.ts";

export const human: Record<string, ArtRecipe> = {
  // A young swordsman.
  Kadan: (p) => {
    arm(p, "bone", "skin", "23,32 16,37 21,41");
    body(p.at(28, 30), { build: "slim", stance: "wide", top: "blond", legs: "stone", belt: "leather" });
    p.line("leather", "23,31 31,39 | 24,31 32,39");
    sword(p.at(43, 38, 1, 28), "steel", 28);
    arm(p, "bone", "leather", "33,33 37,39 43,38");
    p.curve("red", "21,18,1.3 15,20,1.6 10,17,.5");
    head(p.at(28, 22), { skin: "skin", mood: "bold", iris: "wood", hair: ["spiky", "leather"] });
    p.soft.box("red", 20, 17, 17, 2);
  },
  // An apprentice mage with an open book.
  Elwin: (p) => {
    robe(p.at(30, 32, 0.9), "navy", "gold");
    p.rod("wood", "14,38,.8 9,28");
    arm(p, "navy", "skin", "25,35 19,41 14,38", 2.4);
    arm(p, "navy", "skin", "35,35 40,43 47,44", 2.4);
    p.at(49, 41).pair((page) => {
      page.poly("blood", "0,2 9,-1 9,-3 0,-1");
      page.poly("bone", "0,0 8,-3 7,-8 0,-5");
    });
    head(p.at(30, 25), { skin: "skin", mood: "gentle", hair: ["bob", "orange"] });
    pointedHat(p.at(30, 24), "navy", "gold");
    p.scatter("9,24 48,27 54,22", (spot) => sparkle(spot, "spark"));
  },
  // A pikeman behind his shield.
  Balian: (p) => {
    p.poly("blond", "17,15 4,17 9,20 4,24 17,24");
    spear(p.at(17, 39), "wood", "steel");
    body(p.at(32, 30), { build: "sturdy", stance: "stand", top: "steel.scales", legs: "stone", belt: "leather" });
    arm(p, "steel", "leather", "25,33 21,39 17,38", 2.5);
    head(p.at(32, 23), { skin: "tan", mood: "bold" });
    p.blob("steel", "19,20 24,17 27,12 37,12 40,17 45,20 32,20");
    kiteShield(p.at(42, 43, 1.2), "steel", "blond");
    p.on("blond").poly("navy", "35,46 42,38 49,46 49,51 42,43 35,51");
  },
  // A ninja in mid-leap.
  Kaze: (p) => {
    p.curve("blond", "33,31,2 22,26,2.4 14,27,2 5,20,.5");
    sword(p.at(18, 36, 0.9, -105), "steel", 17, 1.4);
    arm(p, "night", "skin", "30,32 24,33 18,36");
    body(p.at(36, 30, 1, 18), { build: "slim", stance: "leap", top: "night", boots: "stone", belt: "blond" });
    arm(p, "night", "skin", "39,34 45,39 50,36");
    head(p.at(38, 23), { skin: "skin", mood: "fierce", hair: ["short", "night"] });
    p.soft.poly("blond", "30,26 39,27 46,26 44,32 33,33");
    p.curve("night", "33,14,2 29,10,2.6 23,12,.5");
    p.at(55, 28).around(4, (point) => point.soft.poly("steel", "-2,0 1,-6 2,0"));
    p.line("stone", "8,44 14,44 | 12,54 24,54");
  },
  // The knight of the sun.
  Gawain: (p) => {
    p.curve("orange", "31,14,2 25,9,3.4 18,13,3 15,21,.6");
    body(p.at(31, 30), { build: "sturdy", stance: "wide", top: "steel", boots: "iron", belt: "blood" });
    sword(p.at(48, 33), "steel", 26);
    arm(p, "steel", "iron", "38,33 43,38 48,34", 2.6);
    pauldrons(p.at(31, 30), "steel", 7);
    greatHelm(p.at(31, 22), "steel", "white");
    p.at(19, 42).around(10, (ray) => ray.poly("gold", "-3,-6 0,-12 3,-6"));
    p.oval("gold", 19, 42, 7);
    p.soft.oval("orange", 19, 42, 4);
  },
  // A duellist in a plumed hat.
  Rondol: (p) => {
    cape(p.at(27, 29, 0.95), "blood");
    arm(p, "white", "skin", "21,31 13,29 12,22");
    body(p.at(26, 29), { build: "slim", stance: "lunge", top: "gold", legs: "white", belt: "leather" });
    p.rod("steel", "44,35,.9 61,18,.4");
    arm(p, "white", "leather", "31,32 37,37 43,36");
    p.curve("gold", "42,31,.8 46,33,1.5 47,38,.8");
    head(p.at(27, 22), { skin: "skin", mood: "bold", hair: ["bob", "leather"] });
    p.line("leather", "24,26 27,27 | 30,27 33,26 | 28,30 28,31");
    p.blob("blood", "14,19 21,15 24,9 33,9 36,14 43,12 38,18 27,18");
    p.curve("white", "30,14,1 23,8,2.8 15,8,2.6 10,13,.5");
  },
  // The king of Uruk, with an axe and the tablet of his story.
  Gilgamesh: (p) => {
    p.poly("plum", "22,28 40,28 47,58 12,58");
    body(p.at(30, 29), { build: "mighty", stance: "wide", top: "tan", boots: "copper" });
    for (const tier of [34, 29]) kilt(p.at(30, tier), "bone", "gold");
    p.on("tan").rod("gold", "39,29,3 24,39");
    axe(p.at(49, 38, 1.1), "gold", "single");
    arm(p, "tan", "tan", "40,32 44,39 49,38", 3);
    arm(p, "tan", "tan", "19,32 13,39 10,35", 3.2);
    p.box("navy", 5, 24, 9, 11);
    p.line("gold", "7,26 11,26 | 7,29 8,29 | 10,29 11,29 | 7,32 11,32");
    head(p.at(30, 21), { skin: "tan", mood: "bold", iris: "gold", hair: ["bob", "night"] });
    p.soft.poly("night.scales", "23,26 27,28 35,28 38,26 36,38 26,38");
    p.line("gold", "26,34 35,34");
    p.poly("gold", "22,18 24,11 30,5 36,11 39,18");
    p.at(30, 17).pair((side) => side.curve("bone", "1,0,1.2 8,-1,1.6 11,-7,.5"));
    p.oval("sea", 30, 13, 2);
  },
  // An outlaw archer.
  Robinyard: (p) => {
    cape(p.at(27, 30, 0.9), "moss");
    p.rod("leather", "23,38,2.5 15,25");
    p.scatter("13,24 16,22", (fletching) => leaf(fletching.at(0, 0, 0.65, -30), "red"));
    body(p.at(28, 30), { build: "slim", stance: "wide", top: "sand", legs: "moss", belt: "leather" });
    arm(p, "bone", "leather", "33,33 41,34 48,34");
    head(p.at(28, 22), { skin: "skin", mood: "bold", iris: "leaf", hair: ["short", "blond"] });
    p.poly("moss", "17,20 22,9 31,11 42,19 28,18");
    p.curve("red", "24,16,.8 19,10,1.8 13,7,.5");
    bow(p.at(49, 34, 1.1), "wood", 14);
    arm(p, "bone", "skin", "23,33 24,38 33,34");
  },
  // In the lion's skin, with his club.
  Hercul: (p) => {
    cape(p.at(28, 34, 1), "red");
    club(p.at(54, 34, 1.25, -3));
    body(p.at(29, 34, 0.92), { build: "mighty", stance: "wide", top: "skin", boots: "leather" });
    muscles(p.at(29, 36), "skin");
    kilt(p.at(29, 35, 0.92), "blood", "gold");
    p.at(29, 19).around(12, (tuft) => tuft.soft.poly("orange", "-5,0 -4,-12 0,-17 5,-11 5,0"));
    arm(p, "skin", "skin", "41,38 50,43 54,35", 3.6);
    arm(p, "skin", "skin", "17,38 8,41 7,31", 3.6);
    p.oval("skin", 14, 37, 4.6, 4);
    p.scatter("4,34 50,38", (bracer) => bracer.box("gold", 0, 0, 7, 2));
    head(p.at(28, 27, 1.1), { skin: "skin", mood: "bold" });
    p.soft.poly("leather", "20,29 25,34 33,34 38,29 36,36 29,39 23,36");
    lionMask(p.at(29, 15, 1.05), "blond", "orange");
  },
  // The conqueror on horseback.
  Aleksandar: (p) => {
    cape(p.at(24, 26, 0.85, 25), "red");
    p.curve("white", "15,43,2 7,45,3 4,56,.6");
    p.rod("night.dark", "22,48,4 26,54,2 22,60");
    p.rod("night.dark", "43,43,3 54,42,2 58,48,1.8");
    p.curve("white", "46,20,2 40,27,3 37,36,2");
    p.curve("night", "19,45,7 32,45,7.5 42,40,6.5 47,26,4");
    p.rod("night", "17,48,4.5 13,54,2.2 12,60");
    p.rod("night", "41,45,3.5 50,49,2 47,56,1.8");
    horseHead(p.at(49, 25), "night", "gold");
    p.line("gold", "55,26 53,30 40,36 | 40,42 47,41");
    p.poly("red", "20,38 36,38 35,51 21,51");
    p.line("gold", "21,49 34,49");
    sword(p.at(11, 23, 0.9, 12), "steel", 23);
    arm(p, "skin", "gold", "22,29 14,30 11,23");
    body(p.at(27, 27, 0.8), { build: "sturdy", top: "gold", belt: "blood" });
    p.rod("gold", "27,40,3 32,45,2.3 30,52,2 33,53,1.4");
    arm(p, "skin", "gold", "32,29 35,35 39,35", 2);
    p.curve("red", "32,9,2 26,7,3.4 19,11,2.8 17,17,.8");
    head(p.at(27, 20, 0.9), { skin: "skin", mood: "bold" });
    helmet(p.at(27, 20, 0.9), "gold", "copper");
  },
};
