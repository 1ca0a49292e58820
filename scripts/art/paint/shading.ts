import { clamp } from "../../../lib/game/kernel/lists.ts";
import { CELL, type Mask } from "./mask.ts";
import { type Finish, TONE, type Variant } from "./materials.ts";

const LONGEST_RAY = 14;
/** The light comes from the top left. */
const TOWARDS_LIGHT = [-CELL - 1, -CELL, -1];
const ALL_DIRECTIONS = [...TOWARDS_LIGHT, 1 - CELL].flatMap((step) => [step, -step]);

function distanceToEdge(mask: Mask, pixel: number, step: number): number {
  let distance = 1;
  while (distance < LONGEST_RAY && mask.has(pixel + distance * step)) distance++;
  return distance - 0.5;
}

/** 0 on the lit edge of a shape, 1 on its far edge. */
function depthInShadow(mask: Mask, pixel: number): number {
  let total = 0;
  for (const step of TOWARDS_LIGHT) {
    const lit = distanceToEdge(mask, pixel, step);
    total += lit / (lit + distanceToEdge(mask, pixel, -step));
  }
  return total / TOWARDS_LIGHT.length;
}

function litTone(mask: Mask, pixel: number, finish: Finish): number {
  if (finish === "glow") {
    const depth = Math.min(...ALL_DIRECTIONS.map((step) => distanceToEdge(mask, pixel, step)));
    return Math.floor(depth) + (mask.size > 70 ? TONE.shade : TONE.base);
  }
  const shadow = depthInShadow(mask, pixel);
  if (shadow < (finish === "metal" ? 0.24 : 0.12)) return TONE.shine;
  if (shadow < (finish === "metal" ? 0.38 : 0.33)) return TONE.light;
  if (shadow < 0.62) return TONE.base;
  return shadow < 0.84 ? TONE.shade : TONE.deep;
}

/** Tiles that darken (-) or lighten (+) a surface. */
const TEXTURES: Record<Variant, string[]> = {
  dark: ["-"],
  light: ["+"],
  scales: ["-..-", ".--.", "+...", ".--.", "-..-", "..+."],
  fur: ["-......", "-...+..", ".-..+..", ".......", "...-...", "+..-...", "+...-..", "......."],
  rough: [
    "...........",
    ".--.....+..",
    "..-........",
    "......++...",
    "......--...",
    "+..........",
    "...-.......",
    ".........--",
    "....+......",
  ],
};

export function textureShift(pixel: number, variant: Variant | undefined): number {
  if (!variant) return 0;
  const tile = TEXTURES[variant];
  const row = tile[Math.floor(pixel / CELL) % tile.length] ?? ".";
  return "-.+".indexOf(row.charAt((pixel % CELL) % row.length)) - 1;
}

export function clampTone(tone: number): number {
  return clamp(tone, TONE.deep, TONE.shine);
}

export function shadedTone(mask: Mask, pixel: number, finish: Finish, variant: Variant | undefined): number {
  return clampTone(clampTone(litTone(mask, pixel, finish)) + textureShift(pixel, variant));
}
