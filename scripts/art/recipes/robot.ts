import type { Material } from "../paint/materials.ts";
import type { ArtRecipe, Painter } from "../paint/painter.ts";
import { wildEye } from "../parts/beasts.ts";
import { arm, body, pauldrons } from "../parts/bodies.ts";
import { cannon, cloud, crystal, flame, gear, lens, treads, wave } from "../parts/effects.ts";
import { spear } from "../parts/weapons.ts";

function visor(p: Painter, halfWidth: number, glow: Material): void {
  p.flat.box("ink", -halfWidth, -2, halfWidth * 2, 4);
  p.flat.box(glow, 1 - halfWidth, -1, halfWidth * 2 - 2, 2);
}

export const robot: Record<string, ArtRecipe> = {
  Spiderbot: (p) => {
    p.bothSides((side) => {
      side.rod("iron", "39,33,1.6 48,21 55,33,.6");
      side.rod("iron", "40,37,1.8 54,33 59,49,.6");
      side.rod("steel", "39,40,2 50,40 52,56,.6");
      side.rod("steel", "36,42,2 42,47 41,58,.6");
      side.scatter("48,21 54,33 50,40 42,47", (joint) => joint.oval("cobalt", 0, 0, 2.3));
      side.curve("copper", "35,42,1.4 36,47,1 34,49,.5");
    });
    p.oval("iron", 32, 27, 8, 7);
    p.oval("cobalt", 32, 36, 11, 8);
    lens(p.at(32, 36), "steel", "fire");
    p.bothSides((side) => side.flat.box("fire", 39, 34, 2, 2));
  },
  // A walking clock.
  Chronos: (p) => {
    gear(p.at(47, 20, 0.8), "copper");
    p.bothSides((side) => {
      side.rod("iron", "37,44,1.6 39,55");
      side.poly("cobalt", "36,54 42,54 46,59 36,59");
    });
    p.line("gold", "31,46 31,53");
    p.oval("gold", 32, 54, 2.4);
    arm(p, "iron", "steel", "19,34 12,39 9,33", 1.8);
    arm(p, "iron", "steel", "45,34 51,40 55,44", 1.8);
    p.poly("ice", "5,18 13,18 10,24 13,30 5,30 8,24");
    p.scatter("4,17 4,29", (cap) => cap.box("gold", 0, 0, 10, 2));
    p.box("gold", 29, 13, 6, 5);
    p.oval("cobalt", 32, 32, 15);
    p.oval("bone", 32, 32, 11.5);
    p.at(32, 32).around(12, (hour) => hour.flat.rod("iron", "0,-10,.4 0,-9"));
    p.scatter("26,28 36,28", (eye) => eye.flat.box("navy", 0, 0, 2, 3));
    p.line("ink", "31,33 31,24 | 31,33 37,37");
    p.flat.oval("red", 31.5, 33.5, 1.5);
  },
  // A hovering guard with one eye.
  Sentinel: (p) => {
    flame(p.at(30, 46, 0.85, 180), "plasma");
    spear(p.at(12, 38, 0.95), "iron", "plasma");
    arm(p, "iron", "steel", "22,33 18,39 12,38", 1.8);
    p.poly("steel", "20,30 40,30 35,47 25,47");
    p.on("steel").box("cobalt", 20, 36, 20, 4);
    pauldrons(p.at(30, 31), "cobalt", 9);
    p.rod("iron", "35,16,.6 39,9");
    p.oval("fire", 39, 9, 1.6);
    p.blob("steel", "21,27 22,17 30,13 38,17 39,27 30,29");
    lens(p.at(31, 22, 0.95), "night", "fire");
    p.poly("plasma", "49,28 57,33 57,46 49,52 42,46 42,33");
    p.line("cobalt", "49,34 53,37 53,43 49,46 45,43 45,37 49,34");
  },
  // A wrecker with a saw and a ball.
  Devastator: (p) => {
    p.rod("iron", "24,34,2 15,20 8,20");
    p.line("iron", "8,22 8,33");
    p.at(9, 38).around(8, (spike) => spike.poly("steel", "-2,-4 0,-8 2,-4"));
    p.oval("night", 9, 38, 5);
    treads(p.at(31, 54), 14);
    p.poly("cobalt", "20,30 42,30 44,48 18,48");
    p.soft.box("gold", 19, 42, 24, 4);
    p.scatter("21,42 27,42 33,42 39,42", (stripe) => stripe.flat.poly("ink", "1,0 4,0 2,4 -1,4"));
    p.poly("iron", "24,30 25,19 37,19 39,30");
    visor(p.at(32, 24), 5, "fire");
    p.at(52, 29).around(10, (tooth) => tooth.soft.poly("steel", "-3,-6 3,-10 3,0"));
    p.soft.oval("steel", 52, 29, 6.5);
    p.rod("iron", "40,35,2.4 48,39 52,29,2");
    p.oval("red", 52, 29, 2);
  },
  // A boxer with piston fists.
  Goliath: (p) => {
    p.bothSides((side) => {
      side.box("iron", 38, 13, 4, 10);
      side.rod("iron", "37,44,3 39,54");
      side.poly("cobalt", "35,52 43,52 46,59 35,59");
    });
    p.poly("cobalt", "18,22 46,22 44,38 38,46 26,46 20,38");
    p.box("night", 27, 34, 10, 7);
    p.line("fire", "28,35 35,35 | 28,37 35,37 | 28,39 35,39");
    p.blob("steel", "25,29 26,20 32,17 38,20 39,29");
    visor(p.at(32, 24), 5, "spark");
    p.rod("iron", "47,28,2.6 54,31 54,22");
    p.rod("iron", "17,28,2.6 11,34 11,42");
    p.bothSides((side) => side.oval("steel", 46, 27, 4.5));
    p.scatter("54,17 11,46", (fist) => {
      fist.poly("steel", "-7,-4 -5,-6 5,-6 7,-4 6,6 -6,6");
      fist.line("iron", "-3,-4 -3,1 | 0,-4 0,1 | 3,-4 3,1");
    });
  },
  "Siege Engine": (p) => {
    cloud(p.at(12, 15, 0.6), "stone");
    p.box("iron", 9, 22, 5, 18);
    p.box("copper", 8, 21, 7, 3);
    cannon(p.at(30, 33, 1.55, -35), "iron", 20);
    p.blob("steel", "18,40 20,29 29,25 38,30 40,40");
    gear(p.at(29, 34, 0.65), "gold");
    p.poly("steel", "50,42 62,53 50,53");
    p.poly("cobalt", "5,42 9,38 47,38 54,48 5,48");
    p.dots("white", "10,41 16,41 22,41 28,41 34,41");
    visor(p.at(43, 43), 4, "fire");
    treads(p.at(29, 54), 20);
  },
  // A sun-powered flier with panels for wings.
  "Hyperion Prime": (p) => {
    p.ring("spark", 32, 20, 12, 12, 2);
    p.bothSides((side) => {
      for (const degrees of [40, 72, 104]) {
        const panel = side.at(38, 32, 1, degrees);
        panel.poly("cobalt", "-1,0 -4,-10 -3,-23 0,-26 3,-23 4,-10 1,0");
        panel.line("plasma", "0,-10 0,-22");
      }
      flame(side.at(36, 53, 0.55, 180), "plasma");
      side.rod("white", "35,43,2.8 36,53,2.2");
      arm(side, "white", "gold", "40,32 44,38 45,44", 2.2);
    });
    body(p.at(32, 29, 0.9), { build: "sturdy", top: "white", belt: "iron" });
    pauldrons(p.at(32, 29), "gold", 7);
    lens(p.at(32, 35, 0.7), "gold", "spark");
    p.blob("white", "26,17 32,13 38,17 38,24 32,29 26,24");
    p.blob("navy", "28,19 36,19 35,24 32,26 29,24");
    p.line("plasma", "29,21 30,21 | 33,21 34,21");
  },
  // An armoured steamship.
  Ironclad: (p) => {
    p.scatter("15,10,.65 31,8,.5", (smoke) => cloud(smoke, "stone"));
    p.scatter("18,17 27,14", (funnel) => {
      funnel.box("night", 0, 0, 6, 18);
      funnel.soft.box("red", 0, 3, 6, 2);
    });
    cannon(p.at(44, 34, 1, -22), "iron", 15);
    p.poly("steel", "11,41 15,29 37,29 41,41");
    visor(p.at(27, 34), 8, "spark");
    p.poly("cobalt", "3,39 40,41 61,38 55,50 61,56 10,56");
    p.on("cobalt").box("blood", 3, 51, 60, 6);
    p.scatter("15,46 24,46 33,46", (porthole) => lens(porthole.at(0, 0, 0.5), "gold", "plasma"));
    wildEye(p, 50, 44, "fire");
    p.line("white", "44,49 46,51 48,49 50,51 52,49 54,51");
    p.scatter("11,58,.7 30,58,.7 50,58,.7", wave);
  },
  // Brass and marble held together by a spell.
  "Magitech Golem": (p) => {
    p.bothSides((side) => {
      crystal(side.at(47, 22, 1.15, 20), "violet");
      side.rod("hex", "47,28,1.4 54,42");
      side.rod("iron", "37,44,3.4 40,53");
      side.poly("bone", "35,51 45,51 48,61 35,61");
      side.soft.box("gold", 35, 51, 10, 2);
    });
    p.poly("bone", "18,24 46,24 44,39 38,47 26,47 20,39");
    p.on("bone").ring("cobalt", 32, 36, 10, 10, 3);
    p.bothSides((side) => {
      side.blob("gold", "42,22 50,19 57,25 55,31 44,31");
      side.poly("bone", "49,37 59,36 62,48 58,53 50,52 48,46");
      side.soft.box("gold", 49, 37, 11, 3);
      side.line("hex", "54,42 57,45 54,48 51,45 54,42");
    });
    lens(p.at(32, 36, 1.3), "gold", "hex");
    p.poly("cobalt", "25,27 24,16 32,11 40,16 39,27");
    visor(p.at(32, 21), 5, "hex");
    crystal(p.at(32, 15, 0.7), "violet");
  },
  // A floating doomsday core in a frame shaped like its letter.
  "Omega Weapon": (p) => {
    p.at(32, 28).pair((side) => {
      for (const degrees of [-62, -32, -2]) cannon(side.at(0, 0, 1, degrees).at(20, 0), "iron", 9);
      side.curve("night", "0,-18,4 13,-14 19,-1 15,13 10,20");
      side.poly("night", "7,19 24,19 29,27 7,27");
      side.on("night").curve("gold", "0,-18,1.2 13,-14 19,-1 15,13 11,23 24,23");
      flame(side.at(17, 28, 0.45, 180), "plasma");
    });
    p.poly("fire", "29,36 35,36 37,56 32,62 27,56");
    p.at(32, 28, 1, 45).around(4, (strut) => strut.poly("steel", "-4,-8 0,-17 4,-8"));
    p.oval("cobalt", 32, 28, 11);
    lens(p.at(32, 28, 1.6), "blood", "fire");
    p.flat.box("ink", 31, 24, 2, 8);
  },
};
