import type { Recipe } from "../paint/painter.ts";
import { calmDragonHead, clawedLeg, coil, dragonHead, serpentHead, spines } from "../parts/beasts.ts";
import { boulder, cloud, crystal, flame, foliage } from "../parts/effects.ts";
import { antlers, crown } from "../parts/heads.ts";
import { batWing, featherWing } from "../parts/wings.ts";

export const dragon: Record<string, Recipe> = {
  // A young dragon, trying out its fire.
  Drake: (p) => {
    batWing(p.at(24, 38, 0.7).flipped, "rose", "orange");
    p.curve("rose", "24,52,5 12,54,3 6,47,1.4");
    p.poly("gold", "3,48 5,40 10,46");
    clawedLeg(p, "blood", "34,50,4 37,57,3");
    spines(p, "gold", "28,48,9 29,36,6 32,26,5", 3);
    coil(p, "rose", "blond", "28,48,9 29,36,6 32,26,5");
    clawedLeg(p, "rose", "24,50,5.5 24,57,3");
    clawedLeg(p, "rose", "31,39,2.6 37,42,2 40,40");
    flame(p.at(47, 29, 0.85, 105));
    dragonHead(p.at(33, 23, 1.2), "rose", "gold", "spark");
  },
  // A wyvern in flight, with a sting.
  Wyverny: (p) => {
    batWing(p.at(34, 33, 0.9, -22), "orange", "blood");
    p.curve("orange", "27,42,4 17,52,2.6 9,52,1.8 7,45,1");
    p.poly("violet", "3,46 8,37 11,46");
    clawedLeg(p, "orange.dark", "33,44,3 39,49,1.8 41,52");
    coil(p, "orange", "bone", "25,43,4 33,39,6 41,37,4 46,31,3.2");
    clawedLeg(p, "orange", "29,45,4 28,51,2 32,56");
    batWing(p.at(31, 37, 1).flipped, "orange", "rose");
    dragonHead(p.at(48, 30, 0.95), "orange", "bone", "venom");
  },
  // Rising out of a rift in the void.
  Netherdragon: (p) => {
    const neck = "32,56,6 38,46,6.5 30,36,6 30,25,5 35,20,4.5";
    p.oval("hex", 32, 55, 26, 6.5);
    p.flat.oval("ink", 32, 55, 21, 4);
    p.bothSides((side) => batWing(side.at(36, 38, 0.95, 4), "night", "violet"));
    spines(p, "hex", neck, 4);
    coil(p, "plum", "lilac", neck);
    p.curve("plum", "17,56,3 12,50,2.2 15,44,.5");
    dragonHead(p.at(37, 19, 1.2), "plum", "hex", "plasma");
    p.dots("white.light", "12,24 18,29 49,31 54,33 22,55 44,56");
  },
  // The golden king of dragons, gathering his breath.
  Bahamut: (p) => {
    const chest = "27,48,8 33,38,8 30,27,4.6 36,18,4.2";
    batWing(p.at(27, 42, 0.85, -20).flipped, "copper", "blood");
    batWing(p.at(28, 33, 1.1, 6).flipped, "gold", "rose");
    coil(p, "gold", "white", "5,42,.6 5,52,2.2 14,57,3.6 26,50,6");
    clawedLeg(p, "copper", "35,49,4.5 41,52,3 41,58");
    clawedLeg(p, "copper", "38,36,3 46,40,2.4 52,37");
    spines(p, "white", chest, 5, 5);
    coil(p, "gold", "white", chest);
    clawedLeg(p, "gold", "25,49,6 28,54,3.6 25,59,3");
    clawedLeg(p, "gold", "29,36,3.4 31,42,2.4 37,43");
    for (const degrees of [-50, -20, 10]) p.at(39, 17, 1, degrees).poly("white", "-2.5,-4 0,-16 2.5,-4");
    serpentHead(p.at(41, 18, 1.2, -10), "gold", "plasma");
    p.poly("rose", "38,19 28,16 32,21 29,25 37,23");
    p.oval("plasma", 57, 22, 3.6);
  },
  // Wingless, and all spikes.
  Spikedragon: (p) => {
    const back = "13,17,1.6 7,27,2.4 9,39,4 21,42,10 34,41,10 44,38,6";
    p.at(15, 14).around(6, (spike) => spike.poly("gold", "-3,-3 0,-12 3,-3"));
    p.scatter("22,0 43,0", (leg) => clawedLeg(leg, "blood", "0,46,4 2,56,3"));
    p.scatter("19,37,.7 39,34,.95 28,34,1.2", (spike) => spike.poly("gold", "-5,0 0,-22 5,0"));
    coil(p, "red", "gold", back);
    p.oval("red", 15, 14, 4.5);
    p.scatter("17,42 24,39 31,40", (spike) => spike.poly("bone", "-2,1 -3,-7 3,0"));
    clawedLeg(p, "red", "17,48,5.5 13,57,3.4");
    clawedLeg(p, "red", "35,47,5 35,57,3.4");
    for (const degrees of [-70, -35, 0]) p.at(46, 39, 1, degrees).poly("bone", "-3,-4 0,-16 3,-4");
    serpentHead(p.at(46, 40, 1.1), "red", "spark");
    p.poly("bone", "54,37 59,27 59,37");
  },
  // A mountain range on four legs.
  "Earth Dragon Terra": (p) => {
    p.poly("stone.rough", "7,40 14,18 19,25 26,6 38,32 38,42");
    p.on("stone").poly("white", "26,4 32,18 28,16 25,20 21,16");
    p.on("stone").poly("stone.dark", "26,19 32,19 40,42 30,42");
    p.curve("wood.scales", "14,46,6 5,51,3 3,58,1");
    p.scatter("23,0 46,0", (leg) => clawedLeg(leg, "leather", "0,48,5 2,57,4"));
    coil(p, "wood", "sand", "15,45,8 28,45,10 41,41,8 45,27,5.5");
    p.scatter("13,37,.6 23,35,.7 33,35,.6", (grove) => foliage(grove, "leaf"));
    p.scatter("15,0 37,0", (leg) => {
      clawedLeg(leg, "wood", "0,48,5.5 -1,58,4");
      boulder(leg.at(0, 47, 0.75), "stone");
    });
    for (const degrees of [-35, 5]) crystal(p.at(45, 21, 1.05, degrees), "lime");
    serpentHead(p.at(45, 24, 1.2), "wood", "venom");
    p.poly("stone", "42,17 51,17 54,21 45,20");
  },
  // A jade serpent of the clouds, chasing a pearl.
  Ysela: (p) => {
    const length = "7,17,1 6,30,2.6 11,46,4 22,55,5 35,52,5.4 35,41,5.4 24,33,5.2 24,21,5 35,17,4.4";
    flame(p.at(8, 19, 0.8), "venom");
    cloud(p.at(48, 56, 0.85), "white");
    spines(p, "gold", length, 4, 8);
    coil(p, "teal", "blond", length);
    clawedLeg(p, "teal", "36,43,3 43,46,2 48,44");
    p.oval("pink", 53, 39, 4.5);
    p.dots("white.light", "51,37 52,37 51,38");
    antlers(p.at(38, 19, 0.85), "wood");
    calmDragonHead(p.at(39, 20, 1.25), "teal", "white", "spark");
    p.soft.curve("gold", "52,23,.6 51,28 45,29 42,33,.4");
    cloud(p.at(10, 53, 0.55), "white");
  },
  // A queen guarding her egg.
  Alexstra: (p) => {
    const facingLeft = p.at(64, 0).flipped;
    const neck = "24,48,10 33,41,7 32,29,4.6 38,19,4";
    featherWing(p.at(36, 33, 1, -14), "rose", "blood");
    spines(facingLeft, "gold", neck, 3);
    coil(facingLeft, "rose", "bone", neck);
    featherWing(p.at(37, 43, 0.95, 6), "white", "pink");
    p.oval("gold", 15, 47, 7, 9);
    p.scatter("13,44,1.6 18,48,2 12,51,1.2", (spot) => spot.on("gold").oval("rose", 0, 0, 1));
    clawedLeg(facingLeft, "rose", "32,44,3.6 36,51,2.6 41,50");
    p.curve("rose.scales", "47,51,6 40,58,4 22,59,3 9,58,2 4,52,.5");
    calmDragonHead(facingLeft.at(41, 20, 1.2, 14), "rose", "gold", "plasma");
    crown(p.at(21, 16, 0.65, -10), "gold", "plasma");
  },
  // A two-headed dragon of frost.
  Malygon: (p) => {
    p.bothSides((side) => {
      crystal(side.at(54, 62, 0.7, 15), "ice");
      batWing(side.at(38, 47, 0.85, 10), "white", "ice");
    });
    p.bothSides((side) => coil(side, "navy", "ice", "35,46,5 40,35,4.4 39,24,4 44,18,3.6"));
    p.oval("navy.scales", 32, 48, 11, 10);
    p.on("navy").oval("ice", 32, 51, 6, 8);
    p.bothSides((side) => {
      clawedLeg(side, "navy", "41,50,5 45,58,3");
      dragonHead(side.at(46, 18, 1.05, 8), "sea", "white", "spark");
    });
    p.poly("plasma", "32,38 36,43 32,49 28,43");
  },
  // Vast black wings over a skull-faced terror.
  Dreadwing: (p) => {
    p.bothSides((side) => {
      batWing(side.at(35, 38, 0.95, 48), "night", "blood");
      batWing(side.at(34, 30, 1.05, -4), "night", "red");
    });
    p.curve("night", "32,46,4 29,55,2.6 35,60,1.6 43,59,.5");
    p.bothSides((side) => clawedLeg(side, "night", "36,44,4 40,49,2.6 39,54"));
    p.curve("night.scales", "32,45,5 32,35,8 32,27,5");
    p.bothSides((side) => side.curve("bone", "36,21,2.4 42,16,2 41,9,1.3 37,5,.4"));
    p.poly("fire", "27,30 37,30 35,42 32,45 29,42");
    p.poly("bone", "32,17 39,19 41,26 37,30 35,36 29,36 27,30 23,26 25,19");
    p.bothSides((side) => {
      side.flat.poly("ink", "33,26 39,22 39,27 35,29");
      side.flat.box("red", 35, 25, 2, 2);
      side.line("ink", "33,32 33,33");
      side.line("white", "34,36 34,39");
    });
  },
};
