import type { Recipe } from "../paint/painter.ts";
import { birdHead, clawedLeg, dragonHead, spines } from "../parts/beasts.ts";
import { arm, body, cape, pauldrons, robe } from "../parts/bodies.ts";
import { flame, lens } from "../parts/effects.ts";
import { crown, greatHelm, head, hood, hoodBrim, horns, skull } from "../parts/heads.ts";
import { kiteShield, staff, sword } from "../parts/weapons.ts";
import { batWing, featherWing } from "../parts/wings.ts";

export const undead: Record<string, Recipe> = {
  // A shambling corpse beside its grave.
  Walker: (p) => {
    p.blob("stone.rough", "6,59 6,45 11,40 16,45 16,59");
    p.line("stone.dark", "11,45 11,53 | 8,47 14,47");
    arm(p, "rot.dark", "rot", "35,32 44,30 53,31");
    body(p.at(31, 30, 1, 8), { build: "sturdy", stance: "wide", top: "violet.rough", legs: "night", boots: "rot" });
    p.on("violet").poly("rot", "22,47 25,41 28,45 31,40 34,46 37,43 37,49");
    head(p.at(33, 22, 1, 12), { skin: "rot", mood: "roaring", iris: "spark" });
    p.soft.poly("night", "25,23 25,15 31,12 38,13 35,16 29,17");
    arm(p, "rot", "rot", "27,34 38,38 48,37");
    p.line("rot.dark", "50,39 51,41 | 48,40 48,42 | 55,33 56,35");
  },
  // Crouched over a bone.
  Ghoul: (p) => {
    const back = "15,43,6 20,33,7 31,30,7";
    clawedLeg(p, "violet", "38,37,3 50,45,2 53,54");
    spines(p, "bone", back, 6, 5);
    p.curve("violet", back);
    p.line("lilac", "21,32 24,38 | 25,31 27,36 | 18,36 21,40");
    clawedLeg(p, "lilac", "14,47,4.4 23,47,3 14,52,2 13,56");
    clawedLeg(p, "lilac", "30,36,3 28,46,2 34,56");
    p.soft.poly("night", "8,41 17,41 19,47 15,45 12,51 9,47 6,49");
    p.at(42, 27).pair((side) => side.poly("lilac", "7,-3 16,-9 13,0 8,4"));
    p.blob("lilac", "33,22 42,17 51,22 51,32 47,40 37,40 33,32");
    p.at(42, 27).pair((side) => {
      side.flat.poly("ink", "1,0 7,-4 8,1 3,2");
      side.flat.box("spark", 4, -1, 2, 2);
    });
    p.flat.oval("blood.dark", 42, 36, 6, 3.5);
    p.rod("bone", "33,39,1.3 53,38");
    p.scatter("32,38 32,41 54,36 54,39", (knob) => knob.soft.oval("bone", 0, 0, 1.7));
    p.line("white.light", "38,33 38,36 | 45,33 45,36 | 40,33 40,34 | 43,33 43,34");
  },
  // A ragged crow perched on a skull.
  Carrion: (p) => {
    featherWing(p.at(29, 33, 0.85).flipped, "plum", "night");
    p.poly("night", "26,36 9,46 15,46 13,51 20,47 30,42");
    skull(p.at(33, 52), "venom");
    p.rod("sand", "30,38,.9 30,44");
    p.rod("sand", "36,38,.9 36,44");
    p.curve("night.fur", "25,37,3 33,33,7 40,25,4.5");
    p.line("bone", "32,32 35,36 | 35,31 38,34 | 29,34 31,37");
    birdHead(p.at(42, 21), "night", "bone");
    p.poly("bone", "46,18 53,19 59,24 46,24");
    p.line("stone.dark", "47,22 55,22");
  },
  // Half woman, half spider.
  Arachne: (p) => {
    p.oval("plum", 19, 36, 12, 11);
    p.on("plum").poly("rose", "13,29 22,29 13,41 22,41");
    p.scatter("0,0 -4,5", (side) => side.rod("night", "38,43,2 52,33,1.5 59,48,.5"));
    p.rod("night", "30,46,2 11,44,1.5 4,57,.5");
    p.oval("night", 34, 45, 9, 6);
    p.rod("violet", "30,47,2 19,47,1.5 14,59,.5");
    p.rod("violet", "33,48,2 27,51,1.5 26,60,.5");
    p.rod("violet", "38,47,2 46,47,1.5 47,60,.5");
    body(p.at(37, 29, 0.8), { build: "slim", top: "plum", belt: "rose" });
    arm(p, "lilac", "lilac", "41,31 47,29 51,23", 1.6);
    p.line("stone", "51,20 51,4 | 51,13 60,4 | 51,13 42,4 | 51,13 61,14 | 45,7 51,8 57,7 57,13");
    head(p.at(36, 22), { skin: "lilac", mood: "gentle", iris: "rose", hair: ["parted", "white"] });
  },
  // A rag doll sewn from scraps, with its own needle.
  Patchwork: (p) => {
    p.rod("steel", "53,57,.4 53,16,1.4");
    p.ring("steel", 53, 13, 2, 3, 1);
    p.line("rose", "53,13 47,9 42,12 39,16");
    p.rod("violet", "25,48,4.5 22,56,4");
    p.rod("sand", "36,48,4 38,57,3");
    arm(p, "rot", "pink", "20,35 12,41 11,49", 4.2);
    arm(p, "violet", "rot", "40,36 46,41 53,38", 2.6);
    p.oval("rot", 30, 42, 12, 11);
    p.on("rot").poly("plum", "30,30 44,32 44,46 32,43");
    p.on("rot").box("pink", 22, 43, 8, 7);
    p.line("ink", "30,34 32,43 40,45 | 29,37 33,36 | 30,40 34,39 | 35,42 35,46 | 21,45 23,45 | 25,42 25,44");
    p.blob("sand", "19,20 18,12 26,15 35,15 41,12 41,23 38,31 22,31");
    p.on("sand").poly("rot", "31,10 44,10 44,26 33,25");
    lens(p.at(25, 22, 0.65), "plum", "hex");
    p.line("ink", "34,19 38,23 | 38,19 34,23 | 23,28 29,29 36,27 | 26,27 26,30 | 30,27 30,30 | 34,26 34,29");
  },
  // A reaper.
  Cardis: (p) => {
    p.poly("night", "23,27 39,27 42,44 37,58 32,52 25,61 22,53 11,58 14,50 4,49 16,40");
    p.line("plum.light", "25,37 17,50 | 30,39 26,54 | 36,42 35,51");
    p.rod("wood", "44,60,1.2 52,9");
    p.poly("steel", "54,6 42,3 28,4 15,10 29,8 41,9 52,13");
    p.oval("hex", 52, 9, 2.5);
    arm(p, "plum", "bone", "37,32 41,39 48,36", 2.8);
    arm(p, "plum", "bone", "24,32 17,36 11,33", 2.8);
    flame(p.at(10, 28, 0.65), "hex");
    hood(p.at(31, 23), "plum");
    skull(p.at(32, 23, 0.9), "hex");
    hoodBrim(p.at(31, 22), "plum");
  },
  "Stone Gargoyle": (p) => {
    p.bothSides((side) => batWing(side.at(37, 33, 0.92), "stone", "iron"));
    p.curve("stone", "40,50,2 52,52,1.5 55,44,.8");
    p.poly("stone", "52,45 56,39 59,46");
    p.poly("iron.rough", "17,54 47,54 47,58 43,58 42,62 22,62 21,58 17,58");
    p.bothSides((side) => clawedLeg(side, "stone.rough", "37,46,4 44,42,3.6 42,51,2.4"));
    p.oval("stone.rough", 32, 38, 9, 10);
    p.bothSides((side) => clawedLeg(side, "stone", "39,33,3.4 38,43,2.4 34,52,2"));
    horns(p.at(32, 23, 0.8), "night");
    head(p.at(32, 25), { skin: "stone", mood: "roaring", iris: "hex", pointedEars: true });
  },
  // A skeleton serpent, coiled around a ghostly flame.
  Sidragosa: (p) => {
    const backbone = "56,47,.6 48,57,1.4 30,58,2 15,50,2.2 13,35,2.2 21,23,2.2 35,19,2.2";
    batWing(p.at(19, 32, 0.72, 15).flipped, "bone", "plum");
    flame(p.at(36, 52, 1.2), "hex");
    spines(p, "violet", backbone, 4, 6);
    p.scatter("15,31,.9 13,37,1.1 13,43,1.1 16,49,.8", (rib) => rib.curve("bone", "0,0,1.2 6,-1,1.1 11,2,.5"));
    p.curve("bone.scales", backbone);
    dragonHead(p.at(41, 19, 1.25), "bone", "plum", "hex");
    p.flat.oval("ink", 43, 17, 3, 2.4);
    p.flat.box("hex", 43, 16, 2, 2);
  },
  // A lich, with a ring of spirit flames.
  Keltus: (p) => {
    p.bothSides((side) => side.poly("violet", "32,31 42,31 49,12 42,17 38,12"));
    p.bothSides((side) => side.poly("night", "36,30 46,31 57,57 49,54 46,60 36,55"));
    robe(p.at(32, 30), "plum", "gold");
    staff(p.at(54, 35, 1.15), "bone", "venom");
    arm(p, "plum", "bone", "40,33 46,40 54,37", 2.8);
    arm(p, "plum", "bone", "24,33 17,39 10,35", 2.8);
    p.scatter("9,30,1 9,58,.55", (spot) => flame(spot, "venom"));
    pauldrons(p.at(32, 31), "gold", 8);
    p.oval("venom", 32, 37, 2.6);
    skull(p.at(32, 22), "venom");
    crown(p.at(32, 21), "gold", "venom");
  },
  // A fallen king, crowned with ghost fire.
  "Death Knight Artus": (p) => {
    cape(p.at(33, 26, 1.2), "blood");
    p.scatter("23,22,.9 40,22,.9 31,17,.95", (spot) => flame(spot, "hex"));
    body(p.at(31, 29), { build: "mighty", stance: "wide", top: "iron", legs: "night", boots: "iron", belt: "violet" });
    p.line("gold", "24,32 30,38 31,38 37,32");
    sword(p.at(52, 42, 1.1, 6), "hex", 36, 3);
    arm(p, "night", "iron", "41,32 45,41 52,42", 3.4);
    p.at(31, 30).pair((side) => side.poly("bone", "10,0 18,-10 15,1"));
    pauldrons(p.at(31, 30, 1.2), "night", 8);
    greatHelm(p.at(31, 22), "night", "hex.light");
    p.flat.poly("hex", "26,20 31,22 31,24 27,23");
    p.flat.poly("hex", "38,20 33,22 33,24 37,23");
    crown(p.at(31, 21, 0.95), "gold", "hex");
    kiteShield(p.at(15, 45, 1.4), "gold", "plum");
    skull(p.at(15, 43, 0.9), "hex");
  },
};
