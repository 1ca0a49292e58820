import type { ArtRecipe } from "../paint/painter.ts";
import { birdHead, clawedLeg, dragonHead, spines } from "../parts/beasts.ts";
import { arm, body, cape, pauldrons, robe } from "../parts/bodies.ts";
import { flame, lens } from "../parts/effects.ts";
import { crown, greatHelm, head, hood, hoodBrim, horns, skull } from "../parts/heads.ts";
import { kiteShield, staff, sword } from "../parts/weapons.ts";
import { batWing, featherWing } from "../parts/wings.ts";

export const undead: Record<string, ArtRecipe> = {
  // A shambling corpse beside its grave.
  Walker: (p) => {
    p.blob("stone", "5,59 5,45 10,40 15,45 15,59");
    p.line("stone.dark", "10,45 10,53 | 7,47 13,47");
    arm(p, "rot.dark", "rot", "35,34 45,33 54,33");
    body(p.at(30, 31, 0.95, 6), { build: "sturdy", stance: "wide", top: "violet", legs: "navy", boots: "rot" });
    p.on("violet").poly("rot", "21,48 24,42 27,46 30,41 33,47 36,44 36,50");
    p.blob("rot", "23,14 32,10 41,14 42,24 38,31 28,31 23,24");
    p.flat.oval("rot", 33, 22, 7.5, 7);
    p.soft.poly("night", "22,22 21,14 26,9 30,10 34,7 35,11 31,15 27,15 25,22");
    p.oval("white", 30, 21, 2.8);
    p.oval("white", 38, 21, 1.8);
    p.dots("ink", "30,21 31,21 30,22 31,22 38,21");
    p.stamp(34, 28, ["kkwkwkk", ".kkkkk."], { k: "ink", w: "bone" });
    p.line("blood", "35,14 39,16 | 36,16 37,13");
    arm(p, "rot", "rot", "27,36 38,40 48,40");
    p.line("rot.dark", "50,42 51,44 | 48,43 48,45 | 56,35 57,37");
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
    const web = p.at(47, 17).haze;
    web.around(8, (strand) => {
      strand.rod("plum", "0,0,.5 0,-15");
      strand.rod("plum", "0,-7,.5 5,-5");
      strand.rod("plum", "0,-12,.5 8.5,-8.5");
    });
    p.oval("night", 32, 47, 12, 11);
    p.on("night").poly("rose", "27,47 37,47 28,57 36,57");
    p.bothSides((side) => {
      side.rod("violet", "38,42,1.8 51,29,1.5 59,38,.5");
      side.rod("violet", "39,44,1.8 53,39,1.5 60,51,.5");
      side.rod("violet", "39,46,1.8 51,47,1.5 55,59,.5");
      side.rod("violet", "38,48,1.8 45,53,1.5 44,61,.5");
    });
    p.blob("white", "23,17 31,11 40,17 43,33 32,31 21,33");
    body(p.at(32, 30, 0.85), { build: "slim", top: "rose", belt: "night" });
    arm(p, "lilac", "lilac", "37,32 43,29 46,22", 1.6);
    arm(p, "lilac", "lilac", "27,32 22,36 27,39", 1.6);
    head(p.at(31, 22), { skin: "lilac", mood: "gentle", iris: "rose", hair: ["parted", "white"] });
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
