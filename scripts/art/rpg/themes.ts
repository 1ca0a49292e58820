import type { MapId } from "../../../lib/game/modes/rpg/layouts.ts";
import type { Material } from "../paint/materials.ts";
import type { ArtRecipe } from "../paint/painter.ts";
import * as scenery from "./scenery.ts";
import type { TEXTURES } from "./textures.ts";

/** A material, its tone from 1 (dark) to 5 (light), and the pattern over it. */
export type Surface = [Material, number, keyof typeof TEXTURES];

export interface Theme {
  ground: Surface;
  road: Surface;
  /** Water, lava or open sky. */
  depths: Surface;
  /** The ground's edge above the depths, and how many pixels it drops. */
  bank: [Surface, number];
  wallTop: Surface;
  wallFace: Surface;
  bridge: Material;
  /** Straight edges and battlements. */
  built?: true;
  /** For the symbols T, O and ^. */
  scenery: [ArtRecipe, ArtRecipe, ArtRecipe];
  litter: ArtRecipe;
}

export const THEMES: Record<MapId, Theme> = {
  glade: {
    ground: ["lime", 3, "grass"],
    road: ["sand", 3, "dirt"],
    depths: ["sea", 3, "ripples"],
    bank: [["wood", 3, "dirt"], 6],
    wallTop: ["moss", 3, "grass"],
    wallFace: ["wood", 3, "crags"],
    bridge: "wood",
    scenery: [scenery.oak, scenery.mushrooms("red"), scenery.cottage],
    litter: scenery.blossoms("white"),
  },
  shore: {
    ground: ["sand", 4, "sand"],
    road: ["sand", 3, "dirt"],
    depths: ["teal", 3, "ripples"],
    bank: [["sand", 3, "sand"], 5],
    wallTop: ["stone", 4, "boulders"],
    wallFace: ["stone", 3, "crags"],
    bridge: "wood",
    scenery: [scenery.palm, scenery.rocks("stone", "moss"), scenery.barrels],
    litter: scenery.blossoms("pink"),
  },
  badlands: {
    ground: ["tan", 4, "cracked"],
    road: ["tan", 3, "dirt"],
    depths: ["sea", 3, "ripples"],
    bank: [["tan", 2, "dirt"], 6],
    wallTop: ["copper", 3, "boulders"],
    wallFace: ["copper", 2, "crags"],
    bridge: "wood",
    scenery: [scenery.cactus, scenery.rocks("tan"), scenery.bones],
    litter: scenery.sprigs("moss"),
  },
  cave: {
    ground: ["iron", 3, "dirt"],
    road: ["iron", 3, "cobbles"],
    depths: ["teal", 2, "ripples"],
    bank: [["iron", 2, "crags"], 9],
    wallTop: ["night", 2, "boulders"],
    wallFace: ["night", 3, "crags"],
    bridge: "wood",
    scenery: [scenery.crystals("plasma"), scenery.crystals("violet"), scenery.mushrooms("teal")],
    litter: scenery.gravel("ice"),
  },
  forge: {
    ground: ["stone", 2, "cracked"],
    road: ["iron", 3, "flagstones"],
    depths: ["fire", 3, "lava"],
    bank: [["blood", 2, "crags"], 9],
    wallTop: ["leather", 2, "boulders"],
    wallFace: ["leather", 3, "bricks"],
    bridge: "iron",
    scenery: [scenery.furnace, scenery.anvil, scenery.cogs],
    litter: scenery.gravel("night"),
  },
  snow: {
    ground: ["white", 3, "snow"],
    road: ["steel", 4, "dirt"],
    depths: ["ice", 3, "ice"],
    bank: [["ice", 2, "crags"], 6],
    wallTop: ["steel", 4, "boulders"],
    wallFace: ["steel", 2, "crags"],
    bridge: "wood",
    scenery: [scenery.pine, scenery.rocks("iron", "white"), scenery.snowman],
    litter: scenery.gravel("steel"),
  },
  cliffs: {
    ground: ["moss", 4, "grass"],
    road: ["bone", 3, "cobbles"],
    depths: ["ice", 3, "clouds"],
    bank: [["stone", 3, "crags"], 30],
    wallTop: ["stone", 4, "cracked"],
    wallFace: ["stone", 3, "crags"],
    bridge: "wood",
    scenery: [scenery.deadTree("wood"), scenery.rocks("stone", "moss"), scenery.banner("teal")],
    litter: scenery.blossoms("lilac"),
  },
  castle: {
    ground: ["bone", 2, "flagstones"],
    road: ["blood", 4, "carpet"],
    depths: ["navy", 4, "ripples"],
    bank: [["stone", 2, "bricks"], 10],
    wallTop: ["iron", 4, "cobbles"],
    wallFace: ["steel", 2, "bricks"],
    bridge: "wood",
    built: true,
    scenery: [scenery.banner("navy"), scenery.barrels, scenery.column("stone")],
    litter: scenery.sprigs("moss"),
  },
  marsh: {
    ground: ["rot", 1, "grass"],
    road: ["rot", 2, "cobbles"],
    depths: ["plum", 3, "ripples"],
    bank: [["night", 3, "dirt"], 7],
    wallTop: ["night", 4, "flagstones"],
    wallFace: ["night", 3, "bricks"],
    bridge: "leather",
    scenery: [scenery.deadTree("night"), scenery.grave, scenery.wisp],
    litter: scenery.sprigs("violet"),
  },
  summit: {
    ground: ["lilac", 4, "flagstones"],
    road: ["gold", 4, "carpet"],
    depths: ["navy", 1, "stars"],
    bank: [["lilac", 2, "crags"], 26],
    wallTop: ["white", 3, "flagstones"],
    wallFace: ["lilac", 3, "bricks"],
    bridge: "gold",
    built: true,
    scenery: [scenery.column("white"), scenery.banner("rose"), scenery.crystals("hex")],
    litter: scenery.gravel("gold"),
  },
};
