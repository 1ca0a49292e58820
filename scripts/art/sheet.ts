import content from "../../lib/content/cards.json";
import { createImage, type Image } from "./image.ts";
import { Canvas } from "./paint/canvas.ts";
import { CELL } from "./paint/mask.ts";
import type { Material } from "./paint/materials.ts";
import { type ArtRecipe, Painter } from "./paint/painter.ts";
import { aura } from "./parts/auras.ts";
import { air } from "./recipes/air.ts";
import { dragon } from "./recipes/dragon.ts";
import { dwarf } from "./recipes/dwarf.ts";
import { earth } from "./recipes/earth.ts";
import { elf } from "./recipes/elf.ts";
import { fire } from "./recipes/fire.ts";
import { human } from "./recipes/human.ts";
import { monster } from "./recipes/monster.ts";
import { robot } from "./recipes/robot.ts";
import { undead } from "./recipes/undead.ts";
import { water } from "./recipes/water.ts";

const { cards } = content;

export const COLUMNS = 10;

/** Each faction's recipes by English card name, and the tint of its auras. */
const FACTIONS: Record<string, { recipes: Record<string, ArtRecipe>; tint: Material }> = {
  water: { recipes: water, tint: "sea" },
  fire: { recipes: fire, tint: "orange" },
  air: { recipes: air, tint: "lilac" },
  earth: { recipes: earth, tint: "lime" },
  human: { recipes: human, tint: "orange" },
  undead: { recipes: undead, tint: "violet" },
  elf: { recipes: elf, tint: "leaf" },
  dwarf: { recipes: dwarf, tint: "orange" },
  monster: { recipes: monster, tint: "lime" },
  robot: { recipes: robot, tint: "sea" },
  dragon: { recipes: dragon, tint: "rose" },
};

function drawCard(id: number): Canvas {
  const canvas = new Canvas();
  const card = cards.find((candidate) => candidate.id === id);
  if (!card) return canvas;
  const faction = FACTIONS[card.element];
  const recipe = faction?.recipes[card.name.en];
  if (!faction || !recipe) throw new Error(`No recipe for ${card.name.en} in recipes/${card.element}.ts`);
  const painter = new Painter(canvas);
  aura(painter, card.rarity, faction.tint);
  recipe(painter);
  return canvas;
}

/** A hundred cards, row by row from `firstId`. */
export function drawSheet(firstId: number): Image {
  const cells = Array.from({ length: COLUMNS * COLUMNS }, (_, index) => drawCard(firstId + index));
  return createImage(COLUMNS * CELL, (x, y) => {
    const cell = cells[Math.floor(y / CELL) * COLUMNS + Math.floor(x / CELL)];
    return cell?.colourAt(x % CELL, y % CELL) ?? 0;
  });
}
