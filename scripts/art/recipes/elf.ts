import type { Material } from "../paint/materials.ts";
import type { ArtRecipe, Painter } from "../paint/painter.ts";
import { arm, body, cape, gown, pauldrons, robe } from "../parts/bodies.ts";
import { flower, foliage, leaf, sparkle } from "../parts/effects.ts";
import { antlers, beard, crown, type Expression, type HeadLook, head, helmet } from "../parts/heads.ts";
import { bow, kiteShield, spear, staff, sword } from "../parts/weapons.ts";
import { fairyWing, featherWing } from "../parts/wings.ts";

/** Every elf has the ears. */
function elfHead(p: Painter, mood: Expression, hair: HeadLook["hair"], skin: Material = "skin"): void {
  head(p, { skin, mood, hair, iris: "leaf", pointedEars: true });
}

export const elf: Record<string, ArtRecipe> = {
  // A scout with two daggers.
  Lucian: (p) => {
    sword(p.at(16, 37, 0.9, -25), "steel", 18, 1.6);
    arm(p, "forest", "skin", "27,34 22,40 16,37");
    body(p.at(33, 31), { build: "slim", stance: "lunge", top: "leaf", legs: "forest", belt: "leather" });
    sword(p.at(49, 36, 0.9, 155), "steel", 19, 1.6);
    arm(p, "forest", "skin", "38,34 43,38 49,36");
    p.soft.poly("white", "26,30 40,30 34,37");
    elfHead(p.at(33, 23), "bold", ["spiky", "steel"]);
  },
  // A harpist.
  Celia: (p) => {
    p.curve("blond", "21,22,6 15,33,4 13,43,2.5 16,48,.6");
    gown(p.at(24, 30, 0.95), "leaf", "white");
    p.line("stone", "43,30 43,52 | 46,30 46,49 | 49,28 49,45 | 52,26 52,39");
    p.curve("gold", "39,27,1.5 45,30,1.6 52,25,1.7 57,26,2");
    p.rod("gold", "56,28,1.8 52,44 42,57,2.2");
    p.rod("gold", "39,25,1.5 40,58");
    arm(p, "skin", "skin", "28,33 34,40 44,39", 1.7);
    elfHead(p.at(24, 22), "serene", ["parted", "blond"]);
    flower(p.at(30, 14), "white");
    p.stamp(49, 16, ["..kkk", "..k.k", "..k.k", "kkk.k", "kk.kk"], { k: "forest" });
  },
  // A healer with a blossoming staff.
  Eliana: (p) => {
    p.bothSides((side) => side.curve("orange", "39,22,3 42,32,2.6 41,41,1"));
    robe(p.at(32, 31, 0.92), "white", "leaf");
    p.curve("wood", "13,59,1 13,40 11,28 13,20");
    p.at(12, 31).pair((side) => leaf(side.at(0, 0, 0.7, 55), "leaf"));
    flower(p.at(13, 17, 1.8), "pink");
    arm(p, "white", "skin", "26,34 20,40 13,39");
    arm(p, "white", "skin", "38,34 44,41 51,39");
    p.scatter("52,32 56,26", (spot) => sparkle(spot, "venom"));
    elfHead(p.at(32, 23), "gentle", ["bob", "orange"]);
  },
  // The fairy queen, on a flower.
  Titania: (p) => {
    p.at(32, 32).pair((side) => fairyWing(side.at(3, 0, 1.1, -8), "lime", "pink"));
    for (const degrees of [-80, 80, -45, 45]) leaf(p.at(32, 58, 1.6, degrees), "leaf");
    gown(p.at(32, 30, 0.85), "pink", "white");
    p.rod("gold", "46,38,.6 51,28");
    sparkle(p.at(52, 26), "spark");
    arm(p, "skin", "skin", "37,32 41,38 46,37", 1.5);
    arm(p, "skin", "skin", "27,32 24,38 29,40", 1.5);
    elfHead(p.at(32, 22), "gentle", ["parted", "rose"]);
    crown(p.at(32, 18, 0.7), "gold", "leaf");
  },
  // A kneeling huntress.
  Sylvania: (p) => {
    p.curve("wood", "24,18,2.4 17,15,3.6 11,23,3 8,34,.6");
    body(p.at(28, 34), { build: "slim", stance: "kneel", top: "leaf", legs: "bone", belt: "leather" });
    arm(p, "tan", "leather", "33,36 40,34 46,32", 1.9);
    elfHead(p.at(28, 26), "bold", ["short", "wood"], "tan");
    bow(p.at(47, 32, 1, -15), "steel", 13, "venom");
    arm(p, "tan", "tan", "23,37 25,41 34,36", 1.9);
    leaf(p.at(32, 19, 0.7, 35), "lime");
  },
  // An old tree-warden with an owl on his arm.
  Malfuon: (p) => {
    p.poly("forest.scales", "20,28 38,28 45,57 11,57");
    robe(p.at(28, 30), "wood", "lime");
    p.curve("wood", "10,60,1.2 10,36 7,24 10,18");
    foliage(p.at(11, 15, 0.8), "lime");
    arm(p, "moss", "tan", "21,33 16,40 10,38", 2.6);
    arm(p, "moss", "tan", "35,33 42,40 54,39", 2.6);
    elfHead(p.at(28, 22), "serene", ["parted", "white"], "tan");
    beard(p.at(28, 23, 0.85), "white", 20);
    for (const degrees of [-60, -30, 30, 60, 0]) leaf(p.at(28, 18, 1, degrees), "leaf");
    p.blob("wood", "45,23 46,18 51,20 56,18 57,23 58,31 51,36 44,31");
    p.on("wood").oval("bone.scales", 51, 32, 4, 4);
    p.at(51, 24).pair((side) => side.stamp(3, 0, [".ww.", "wkkw", "wkkw", ".ww."], { k: "ink", w: "white" }));
    p.flat.poly("orange", "49,26 53,26 51,30");
  },
  // A masked assassin with a crescent glaive.
  Vezax: (p) => {
    cape(p.at(31, 28, 1, 28), "forest");
    body(p.at(32, 30), { build: "slim", stance: "leap", top: "night", boots: "steel", belt: "leaf" });
    p.rod("iron", "12,56,1.1 50,28");
    p.poly("venom", "46,28 51,24 53,17 50,9 57,14 61,22 59,31 53,36 49,36");
    arm(p, "night", "steel", "37,33 40,38 44,33");
    arm(p, "night", "steel", "27,33 22,39 26,45");
    pauldrons(p.at(32, 30, 0.85), "steel", 7);
    elfHead(p.at(32, 22), "glowing", ["parted", "night"]);
    p.soft.poly("leaf", "26,26 40,26 37,31 33,34 28,30");
  },
  // A paladin of the woods, in a winged helm.
  Kaeltor: (p) => {
    p.poly("leaf", "25,29 41,29 52,56 40,58 20,58 13,55");
    body(p.at(32, 30), { build: "sturdy", stance: "stand", top: "steel", boots: "white", belt: "leaf" });
    spear(p.at(12, 37, 1.05), "gold", "venom");
    arm(p, "steel", "gold", "25,33 19,39 12,37", 2.4);
    pauldrons(p.at(32, 30), "gold", 7);
    p.bothSides((side) => featherWing(side.at(39, 19, 0.45), "white"));
    elfHead(p.at(32, 22), "bold", ["parted", "blond"]);
    helmet(p.at(32, 21, 0.9), "steel", "gold");
    kiteShield(p.at(45, 43, 1.15), "gold", "white");
    leaf(p.at(45, 49, 1.1), "leaf");
  },
  // The antlered king of the forest, in a circle of runes.
  Gandar: (p) => {
    p.ring("venom", 32, 56, 25, 4.5, 2);
    p.bothSides((side) => side.poly("forest.scales", "34,28 43,29 53,55 34,57"));
    robe(p.at(32, 29), "white", "gold");
    p.bothSides((side) => {
      side.poly("leaf", "38,29 50,34 49,47 39,38");
      side.line("gold", "49,35 48,45");
      side.oval("skin", 52, 35, 2);
      side.oval("venom", 55, 27, 4.5);
      for (const degrees of [55, 90]) leaf(side.at(37, 31, 1, degrees), "gold");
    });
    antlers(p.at(32, 21), "gold");
    elfHead(p.at(32, 22), "bold", ["parted", "steel"]);
    p.line("gold", "25,17 31,19 32,19 39,17");
    p.oval("venom", 32, 34, 2.4);
  },
  // A priestess who rides the crescent moon.
  Aila: (p) => {
    p.poly("blond", "28,3 16,7 7,17 3,31 7,46 17,56 32,60 47,56 59,43 47,49 34,50 22,45 15,34 15,21 20,10");
    p.curve("steel", "35,20,8 27,29,6 20,33,3 15,30,.6");
    p.blob("white", "30,38 40,38 47,45 47,55 52,61 37,60 34,50 28,47");
    p.line("leaf", "38,57 47,58 | 39,47 41,54");
    body(p.at(35, 29, 0.8), { build: "slim", top: "leaf", belt: "gold" });
    staff(p.at(54, 31), "gold", "plasma");
    arm(p, "skin", "skin", "40,31 46,36 54,33", 1.7);
    arm(p, "skin", "skin", "31,31 27,38 25,45", 1.7);
    elfHead(p.at(35, 21), "gentle", ["parted", "white"]);
    crown(p.at(35, 18, 0.7), "gold", "plasma");
  },
};
