import type { ArtRecipe } from "../paint/painter.ts";
import {
  birdHead,
  clawedLeg,
  coil,
  horseHead,
  lionMask,
  serpentHead,
  spines,
  wildEye,
  wolfHead,
} from "../parts/beasts.ts";
import { arm, body, kilt, pauldrons } from "../parts/bodies.ts";
import { flame } from "../parts/effects.ts";
import { crown, head, snakeHair } from "../parts/heads.ts";
import { axe, sword } from "../parts/weapons.ts";
import { featherWing } from "../parts/wings.ts";

export const monster: Record<string, ArtRecipe> = {
  // The wolf, howling in its broken chain.
  Fenrir: (p) => {
    p.curve("steel.fur", "17,41,2 8,36,4 7,26,3 11,20,.5");
    p.scatter("22,0 43,0", (leg) => clawedLeg(leg, "iron", "0,42,4 1,49,2.2 3,55"));
    p.curve("steel.fur", "18,41,6 29,40,6 39,37,9 43,28,6");
    clawedLeg(p, "steel", "17,42,5 16,48,3 11,51,2 11,56");
    clawedLeg(p, "steel", "36,42,4.4 35,49,2.6 36,56,2.2");
    p.soft.poly("white.fur", "39,29 50,29 49,38 45,46 43,41 40,43");
    p.scatter("35,31 33,35 30,39 28,44 26,49", (link) => link.ring("gold", 0, 0, 1.6, 2, 1));
    wolfHead(p.at(44, 24, 1.1, -18), "steel", "spark");
  },
  Minotaur: (p) => {
    body(p.at(27, 32, 0.92), { build: "mighty", stance: "wide", top: "wood", legs: "leather.fur", boots: "night" });
    kilt(p.at(27, 33, 0.92), "blood", "iron");
    axe(p.at(51, 47, 0.95), "steel", "double");
    arm(p, "wood", "leather", "38,36 44,45 51,46", 3.4);
    arm(p, "wood", "leather", "16,36 10,42 11,49", 3.6);
    const face = p.at(27, 22);
    face.pair((side) => {
      side.blob("wood", "7,-2 13,-3 17,0 12,3");
      side.flat.oval("pink", 12, 0, 2.2, 1);
      side.curve("bone", "6,-6,2.8 14,-7,2.5 18,-11,1.8 17,-17,.4");
    });
    face.poly("wood", "-6,-9 6,-9 9,-5 9,2 6,11 -6,11 -9,2 -9,-5");
    face.soft.poly("night", "-6,-9 -2,-12 3,-12 6,-9 3,-5 0,-7 -2,-4");
    face.pair((side) => side.stamp(5, 0, ["...kk", ".kkwk", "kkrwk", ".kkk."], { k: "ink", w: "white", r: "red" }));
    face.ring("gold", 0, 14, 3, 3.4, 1.6);
    face.oval("skin", 0, 8, 7.5, 4.6);
    face.pair((side) => side.flat.box("ink", 2, 7, 2, 2));
  },
  // The world serpent, circling the globe.
  Jormungandr: (p) => {
    const loop = "50,31,1 53,41,2.6 45,53,4 29,56,5 14,48,5.4 11,33,5.2 19,20,5 33,18,4.6";
    p.oval("sea", 32, 39, 10);
    p.on("sea").blob("lime", "26,32 33,31 32,37 37,40 34,47 29,41 25,38");
    spines(p, "blood", loop, 3);
    coil(p, "moss", "blond", loop);
    serpentHead(p.at(39, 19, 1.15, 20), "moss", "spark");
  },
  Griffon: (p) => {
    featherWing(p.at(36, 33, 0.85, -35), "leather", "wood");
    p.curve("sand", "14,44,1.4 6,44,1 5,36");
    p.oval("leather", 5, 34, 2.2, 3);
    clawedLeg(p, "sand.dark", "21,46,4 24,51,2.4 23,56");
    clawedLeg(p, "gold", "43,40,3 51,41,1.8 54,37", "ink");
    p.curve("sand", "18,44,6 29,44,6 39,39,7.5");
    clawedLeg(p, "sand", "16,45,5 15,51,3 12,56,2.2");
    clawedLeg(p, "gold", "39,45,3.4 39,51,1.8 41,56", "ink");
    p.curve("white.fur", "40,37,6.5 44,26,5");
    featherWing(p.at(33, 38, 0.95).flipped, "wood", "sand");
    birdHead(p.at(46, 23, 1.1), "white", "gold");
  },
  // A three-headed marsh hydra.
  Byra: (p) => {
    p.curve("lime", "22,52,4 10,54,2.6 5,47,.6");
    coil(p.at(64, 0).flipped, "moss", "bone", "36,48,4 44,42,3.2 45,31,3");
    coil(p, "moss", "bone", "36,49,4 43,45,3.2 47,35,3");
    spines(p, "blood", "31,48,5 28,34,4 31,20,3.4", 3);
    p.oval("lime.scales", 31, 50, 12, 8);
    coil(p, "lime", "bone", "31,48,5 28,34,4 31,20,3.4");
    p.scatter("22,0 38,0", (leg) => clawedLeg(leg, "lime", "0,52,3.6 0,57,3"));
    serpentHead(p.at(17, 29, 0.85).flipped, "moss", "red");
    serpentHead(p.at(49, 33, 0.85), "moss", "red");
    serpentHead(p.at(33, 19, 0.9), "lime", "red");
  },
  // A lion with a scorpion's tail.
  Leonar: (p) => {
    p.scatter("13,40,2.6 8,35,2.8 6,29,3 7,23,3 11,18,3", (segment) => segment.oval("blood", 0, 0, 1));
    p.curve("bone", "13,16,2.2 18,15,1.5 21,19,.4");
    p.scatter("21,0 47,0", (leg) => clawedLeg(leg, "sand.dark", "0,44,4 2,56,2.8"));
    p.curve("sand", "17,43,6.5 28,44,6 40,42,8");
    clawedLeg(p, "sand", "15,45,5 13,51,3 11,57,2.6");
    clawedLeg(p, "sand", "36,45,4.6 36,57,3");
    p.at(42, 28).around(12, (tuft) => tuft.soft.poly("blood.fur", "-6,0 -4,-12 1,-18 5,-11 6,0"));
    p.oval("sand", 42, 36, 5, 4.5);
    p.flat.oval("blood.dark", 42, 35, 4, 3.5);
    lionMask(p.at(42, 27), "sand", "lime");
  },
  // A black hound, wreathed in marsh light.
  Barghest: (p) => {
    p.scatter("48,26,1.1 37,29,1.1 27,33,.9", (spot) => flame(spot, "venom"));
    p.curve("night", "52,33,2.4 58,27,2 57,19,1");
    flame(p.at(56, 19, 0.6), "venom");
    const facingLeft = p.at(64, 0).flipped;
    clawedLeg(facingLeft, "night.dark", "22,38,4 24,47,2.4 21,55");
    clawedLeg(facingLeft, "night.dark", "42,44,4 48,53,2.6 54,55");
    facingLeft.curve("night.fur", "16,33,7 27,35,6.5 37,39,9");
    clawedLeg(facingLeft, "night", "14,35,5.5 14,44,3.4 8,49,2.2 8,56");
    clawedLeg(facingLeft, "night", "35,42,5 32,52,3 39,57,2.4");
    facingLeft.rod("red", "41,31,2 39,46");
    wolfHead(facingLeft.at(46, 37, 1.15), "night", "fire");
  },
  // A rearing bear.
  Ursoc: (p) => {
    p.bothSides((side) => clawedLeg(side, "leather.light", "39,48,6 42,56,4.4"));
    p.oval("wood.fur", 32, 40, 14, 15);
    p.on("wood").oval("sand", 32, 44, 8, 9);
    p.bothSides((side) => {
      side.curve("wood.fur", "43,32,5.5 52,33,4.6 54,24,4.4");
      side.scatter("51,20 54,19 57,20", (claw) => claw.curve("bone", "0,0,1 0,-3 -1,-5,.4"));
      side.flat.oval("leather.dark", 54, 25, 2.4, 2);
      side.oval("wood", 40, 14, 3.4);
    });
    p.blob("wood", "23,17 32,13 41,17 43,26 37,33 27,33 21,26");
    p.soft.oval("sand", 32, 28, 5.5, 5);
    p.bothSides((side) => wildEye(side.at(37, 21).flipped, 0, 0, "spark"));
    p.stamp(32, 28, [".kkkk.", "..kk..", "kkkkkk", "kwmmwk", "kmmmmk", "kwmmwk", ".kkkk."], {
      k: "ink",
      m: "red",
      w: "white",
    });
    p.line("red", "28,39 33,47 | 32,38 37,46");
  },
  "Medusa Gorgo": (p) => {
    coil(p, "forest", "gold", "55,40,.6 60,46,2 53,56,4 34,58,4.5 14,57,4.5");
    coil(p, "leaf", "gold", "14,57,4.5 10,52,4.5 20,50,5 30,49,5.5 32,42,5");
    body(p.at(32, 32, 0.85), { build: "slim", top: "blood", belt: "gold" });
    sword(p.at(9, 39, 0.95, -6), "steel", 24);
    arm(p, "skin", "skin", "26,34 19,41 9,39", 1.8);
    arm(p, "skin", "skin", "38,34 44,41 50,39", 1.8);
    p.oval("venom", 53, 34, 3.4);
    pauldrons(p.at(32, 33, 0.6), "gold", 8);
    snakeHair(p.at(32, 22, 1.15), "leaf");
    head(p.at(32, 24), { skin: "skin", mood: "gentle", iris: "venom", hair: ["parted", "forest"] });
    crown(p.at(32, 21, 0.7), "gold", "red");
  },
  Pegasus: (p) => {
    featherWing(p.at(33, 35, 0.9, 32).flipped, "ice", "ice");
    p.curve("gold", "16,43,2 8,43,3.4 6,52,2.6 2,57,.5");
    p.rod("white.dark", "23,47,4 26,54,2 22,59,1.6");
    p.rod("white.dark", "43,37,3 53,36,2 57,42,1.6");
    p.curve("gold", "47,12,2 41,16,3.4 38,25,3.4 35,31,1");
    p.curve("white", "20,44,6.5 31,41,6.5 41,35,6.5 46,20,4");
    p.rod("white", "19,46,5 17,53,2.4 11,58,1.7");
    p.rod("white", "41,40,3.5 50,44,2 48,51,1.6");
    p.scatter("10,59 22,60 48,53 58,44", (hoof) => hoof.oval("gold", 0, 0, 2.3, 1.8));
    horseHead(p.at(48, 19, 1.05), "white", "sea");
    featherWing(p.at(31, 39, 1.05, -6).flipped, "white", "ice");
  },
};
