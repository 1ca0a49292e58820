import { aquaAbyss } from "./aqua-abyss.ts";
import { cyberCore } from "./cyber-core.ts";
import { deepForge } from "./deep-forge.ts";
import { dragonPeak } from "./dragon-peak.ts";
import { ignisCradle } from "./ignis-cradle.ts";
import { ironKingdom } from "./iron-kingdom.ts";
import type { Scenes } from "./scene.ts";
import { shadowMarch } from "./shadow-march.ts";
import { stormPeak } from "./storm-peak.ts";
import { sylvanGlade } from "./sylvan-glade.ts";
import { terraCore } from "./terra-core.ts";

/** By chapter id. A chapter that staff add has none, and plays without. */
export const SCENES: Partial<Record<string, Scenes>> = {
  "iron-kingdom": ironKingdom,
  "sylvan-glade": sylvanGlade,
  "aqua-abyss": aquaAbyss,
  "terra-core": terraCore,
  "deep-forge": deepForge,
  "ignis-cradle": ignisCradle,
  "shadow-march": shadowMarch,
  "cyber-core": cyberCore,
  "storm-peak": stormPeak,
  "dragon-peak": dragonPeak,
};

/** The sun rises on the last line of this chapter's closing. */
export const FINALE = "dragon-peak";
