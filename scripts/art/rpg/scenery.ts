// What stands on the maps. A tile fills the cell from 8,16 to 56,64, and tall things reach into the tile above.
import type { Material } from "../paint/materials.ts";
import type { ArtRecipe } from "../paint/painter.ts";
import { boulder, crystal, flame, flower, foliage, gear } from "../parts/effects.ts";
import { skull } from "../parts/heads.ts";

export const oak: ArtRecipe = (p) => {
  p.poly("wood", "28,36 36,36 37,54 42,59 22,59 27,54");
  p.scatter("20,33,1.35 44,33,1.35 32,18,1.6 32,32,1.5", (crown) => foliage(crown, "leaf"));
  p.scatter("21,27,1 40,18,1 43,35,1", (apple) => apple.oval("red", 0, 0, 1.8));
};

export const pine: ArtRecipe = (p) => {
  p.box("wood", 29, 50, 6, 10);
  p.scatter("32,30,1.25 32,17,1 32,5,.72", (tier) => {
    tier.poly("forest", "0,-2 18,18 10,17 6,20 0,17 -6,20 -10,17 -18,18");
    tier.on("forest").poly("white", "0,-4 14,12 7,10 3,14 -2,10 -8,14 -15,13");
  });
};

export const palm: ArtRecipe = (p) => {
  p.curve("wood.scales", "28,58,4 30,42,3 35,22,2.4");
  p.at(35, 20).pair((side) => {
    side.blob("forest", "0,0 10,1 17,14 8,7");
    side.blob("leaf", "0,0 10,-7 23,2 11,-1");
    side.blob("lime", "0,0 4,-11 15,-13 7,-6");
  });
  p.scatter("32,23,1 38,24,1", (nut) => nut.oval("leather", 0, 0, 2.6));
};

export function deadTree(bark: Material): ArtRecipe {
  return (p) => {
    p.curve(bark, "31,38,3 20,30,2.2 14,17,.6");
    p.curve(bark, "33,32,3 45,25,2 49,11,.6");
    p.soft.curve(bark, "21,31,1.4 11,31,.5");
    p.soft.curve(bark, "44,26,1.4 54,27,.5");
    p.soft.curve(`${bark}.fur`, "32,55,6 31,42,4.4 33,24,3 28,7,.6");
    p.flat.oval("ink", 32, 44, 1.6, 3);
  };
}

export const cactus: ArtRecipe = (p) => {
  p.rod("moss", "30,42,3.4 19,41 18,27");
  p.rod("moss", "34,36,3.4 45,35 46,22");
  p.soft.rod("moss", "32,54,6 32,17");
  p.line("moss.dark", "30,18 30,56 | 34,20 34,56");
  flower(p.at(33, 11), "pink");
};

export function rocks(rock: Material, cap?: Material): ArtRecipe {
  return (p) => {
    p.scatter("29,42,2.4 45,52,1.1", (spot) => boulder(spot, rock));
    if (cap) p.on(rock).blob(cap, "10,36 20,24 40,23 47,35 36,34 28,39 20,35");
  };
}

export function crystals(gem: Material): ArtRecipe {
  return (p) => {
    crystal(p.at(26, 56, 1.6, -28), gem);
    crystal(p.at(38, 56, 1.8, 24), gem);
    crystal(p.at(32, 57, 2.7), gem);
    p.scatter("23,56,.6 41,56,.7", (spot) => boulder(spot, "night"));
  };
}

export function mushrooms(cap: Material): ArtRecipe {
  return (p) =>
    p.scatter("27,57,1.5 45,59,.8", (stalk) => {
      stalk.rod("bone", "0,-2,3 0,-11,2.2");
      stalk.blob(cap, "-11,-11 -7,-18 0,-21 7,-18 11,-11 0,-9");
      stalk.on(cap).scatter("-5,-15,2 2,-18,1.6 6,-13,1.8", (spot) => spot.oval("white", 0, 0, 1));
    });
}

export const cottage: ArtRecipe = (p) => {
  p.box("bone", 13, 34, 38, 25);
  p.box("stone", 41, 11, 7, 16);
  p.poly("red.scales", "15,17 49,17 56,38 8,38");
  p.box("wood", 19, 44, 10, 15);
  p.box("spark", 36, 44, 9, 8);
  p.line("wood", "40,44 40,51 | 36,48 44,48");
};

export const barrels: ArtRecipe = (p) =>
  p.scatter("40,42,.9 25,47,1", (barrel) => {
    barrel.blob("wood", "-8,-11 8,-11 11,0 8,11 -8,11 -11,0");
    barrel.line("iron", "-10,-4 9,-4 | -10,6 9,6");
    barrel.oval("wood.light", 0, -10, 8, 3);
  });

export const bones: ArtRecipe = (p) => {
  p.scatter("38,57,1.2 46,57,1 52,57,.7", (rib) => rib.curve("bone", "0,0,1.8 2,-12,1.6 -5,-21,.6"));
  skull(p.at(22, 49, 1.2), "ink");
};

export const anvil: ArtRecipe = (p) => {
  p.box("wood", 20, 49, 24, 10);
  p.poly("steel", "9,31 53,31 53,38 40,40 39,45 45,50 19,50 25,45 24,40 17,38");
  p.box("fire", 28, 27, 14, 4);
};

export const furnace: ArtRecipe = (p) => {
  p.box("iron", 26, 7, 12, 18);
  p.poly("copper.rough", "12,59 14,30 23,21 41,21 50,30 52,59");
  p.poly("ink", "22,58 22,42 28,36 36,36 42,42 42,58");
  flame(p.at(32, 57));
};

export const cogs: ArtRecipe = (p) => {
  gear(p.at(41, 34, 1.3), "steel");
  gear(p.at(27, 44, 1.7), "copper");
};

export const snowman: ArtRecipe = (p) => {
  p.line("leather", "22,42 11,34 | 42,42 53,35");
  p.oval("white", 32, 48, 13, 11);
  p.oval("white", 32, 30, 9);
  p.soft.rod("red", "25,38,2 38,38 41,46");
  p.poly("orange", "32,30 41,32 32,33");
  p.dots("ink", "28,27 28,28 35,27 35,28 31,45 31,50");
  p.poly("iron", "25,23 27,14 37,14 39,23");
};

export function column(stone: Material): ArtRecipe {
  return (p) => {
    p.box(stone, 23, 16, 18, 38);
    p.line(`${stone}.dark`, "27,18 27,52 | 32,18 32,52 | 37,18 37,52");
    p.box(stone, 19, 53, 26, 7);
    p.box(stone, 19, 11, 26, 6);
    p.soft.box("gold", 23, 18, 18, 2);
  };
}

export function banner(cloth: Material): ArtRecipe {
  return (p) => {
    p.box("stone", 25, 54, 14, 6);
    p.rod("wood", "32,54,1.5 32,8");
    p.poly(cloth, "20,13 44,13 44,45 32,38 20,45");
    p.rod("gold", "18,12,1.3 46,12");
    p.soft.poly("gold", "32,19 38,26 32,33 26,26");
  };
}

export const grave: ArtRecipe = (p) => {
  p.oval("leather.rough", 32, 56, 18, 5);
  p.poly("stone.rough", "20,56 20,31 25,24 39,24 44,31 44,56");
  p.flat.box("night", 31, 31, 3, 17);
  p.flat.box("night", 26, 36, 13, 3);
  p.on("stone").blob("moss", "18,58 19,46 26,51 31,58");
};

export const wisp: ArtRecipe = (p) => {
  p.rod("night", "26,58,2 26,16 40,16,1.2 40,21");
  p.box("night", 33, 22, 14, 17);
  flame(p.at(40, 38, 0.8), "venom");
};

/** Low enough to walk over. */
export function blossoms(petals: Material): ArtRecipe {
  return (p) => p.scatter("20,31,.9 43,52,.8", (spot) => flower(spot, petals));
}

export function sprigs(green: Material): ArtRecipe {
  return (p) =>
    p.scatter("42,36 21,54", (tuft) => {
      tuft.line(`${green}.dark`, "-1,0 -4,-4 | 1,0 4,-5 | -1,0 1,0");
      tuft.line(green, "0,0 -1,-7 | 1,-1 2,-6");
    });
}

export function gravel(rock: Material): ArtRecipe {
  return (p) => p.scatter("19,52,.4 25,55,.28 44,30,.3", (spot) => boulder(spot, rock));
}
