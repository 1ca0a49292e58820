import type { Scenes } from "./scene.ts";
import { aquaAbyss } from "./scenes/aqua-abyss.ts";
import { cyberCore } from "./scenes/cyber-core.ts";
import { deepForge } from "./scenes/deep-forge.ts";
import { dragonPeak } from "./scenes/dragon-peak.ts";
import { ignisCradle } from "./scenes/ignis-cradle.ts";
import { ironKingdom } from "./scenes/iron-kingdom.ts";
import { shadowMarch } from "./scenes/shadow-march.ts";
import { stormPeak } from "./scenes/storm-peak.ts";
import { sylvanGlade } from "./scenes/sylvan-glade.ts";
import { terraCore } from "./scenes/terra-core.ts";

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
