import type { ArtRecipe } from "../paint/painter.ts";
import { calmDragonHead, clawedLeg, coil, dragonHead, spines } from "../parts/beasts.ts";
import { boulder, cloud, crystal, flame } from "../parts/effects.ts";
import { antlers, crown } from "../parts/heads.ts";
import { batWing, featherWing } from "../parts/wings.ts";

export const dragon: Record<string, ArtRecipe> = {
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
  // The white king of dragons, with the night sky in his four wings.
  Bahamut: (p) => {
    const chest = "32,50,6 32,41,7.5 28,31,4.4 27,22,3.8 31,16,3.6";
    p.bothSides((side) => {
      batWing(side.at(36, 46, 0.85, 22), "gold", "navy");
      batWing(side.at(35, 33, 1.02, -3), "gold", "navy");
      side.dots("white.light", "47,22 53,18 51,29 45,32 52,42");
    });
    p.curve("white", "32,52,4.5 24,59,3 12,59,2.2 6,54,1");
    p.poly("gold", "2,56 4,47 10,54");
    spines(p, "gold", chest, 3, 5);
    coil(p, "white", "gold", chest);
    clawedLeg(p, "steel", "37,50,4 41,54,3 40,59,2.4", "gold");
    clawedLeg(p, "white", "28,50,4.6 29,55,3 27,59,2.4", "gold");
    clawedLeg(p, "white", "31,38,2.8 36,44,2.2 42,42", "gold");
    p.oval("plasma", 45, 37, 3.6);
    calmDragonHead(p.at(32, 19, 1.2, 8), "white", "rose", "sea");
    crown(p.at(32, 16, 0.85), "gold", "rose");
  },
  // Wingless, and all spikes.
  Spikedragon: (p) => {
    const back = p.at(35, 45);
    for (const degrees of [-36, -12, 12, 36]) back.at(0, 0, 1, degrees).poly("gold", "-6,-10 0,-35 6,-10");
    for (const degrees of [-48, -24, 0, 24, 48]) {
      back.at(0, 0, 1, degrees).poly("steel", `-5,-10 0,${Math.abs(degrees) / 5 - 43} 5,-10`);
    }
    p.curve("rose", "46,48,5 56,50,3 57,42,1.6");
    p.at(56, 38).around(6, (spike) => spike.poly("steel", "-2,-2 0,-8 2,-2"));
    p.oval("rose", 56, 38, 3.4);
    p.oval("rose.scales", 35, 43, 15, 13);
    p.on("rose").oval("blond", 35, 57, 14, 5);
    p.scatter("34,37 42,40 38,45", (stud) => stud.poly("steel", "-2.5,1 2,-7 2.5,2"));
    const facingLeft = p.at(64, 0).flipped;
    clawedLeg(facingLeft, "rose", "18,50,4.6 16,58,3.2");
    clawedLeg(facingLeft, "rose", "33,50,4.6 34,58,3.2");
    dragonHead(facingLeft.at(44, 44, 1.25), "rose", "steel", "spark");
    p.poly("steel", "10,40 4,28 4,39");
  },
  // A mountain range on four legs.
  "Earth Dragon Terra": (p) => {
    p.poly("stone.rough", "4,42 11,21 16,27 23,5 35,32 35,44");
    p.on("stone").poly("white", "23,3 29,17 25,15 22,19 18,15");
    p.on("stone").poly("stone.dark", "23,18 29,18 37,42 27,42");
    p.curve("moss.scales", "13,47,6 5,52,3 3,59,1");
    p.scatter("22,0 46,0", (leg) => clawedLeg(leg, "forest", "0,48,5 2,57,4"));
    spines(p, "sand", "38,44,8 43,34,6 44,23,5", 4, 5);
    coil(p, "moss", "sand", "14,47,7 26,47,9 38,44,8 43,34,6 44,23,5");
    p.on("stone").poly("wood", "2,38 36,36 36,44 2,44");
    p.scatter("9,40 16,39 29,39", (pine) => pine.poly("forest", "-4,0 0,-10 4,0"));
    p.scatter("15,0 36,0", (leg) => {
      clawedLeg(leg, "moss", "0,49,5.5 -1,58,4");
      boulder(leg.at(0, 48, 0.65), "stone");
    });
    crystal(p.at(46, 18, 0.85, 5), "orange");
    dragonHead(p.at(44, 22, 1.25), "moss", "sand", "spark");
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
