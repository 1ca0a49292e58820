import { clamp } from "@/lib/game/kernel/lists.ts";
import type { OperationRegion } from "@/lib/game/modes/operations/config.ts";

// The theme's colours, which a canvas cannot read from CSS.
export const INK = "#201d1d";
export const CREAM = "#fdfcfc";
export const ROCK = "#e4dfdc";
export const ASH = "#9a9898";
export const ACCENT = "#007aff";
export const DANGER = "#ff3b30";
export const WARNING = "#ff9f0a";
export const SUCCESS = "#146c2e";

export const REGION_INKS: Record<OperationRegion["regionColour"], string> = {
  violet: "#8b5cf6",
  green: "#4d9a1a",
  blue: "#0e8fd0",
  slate: "#5b6b80",
  red: "#d9482b",
  amber: "#c27a0a",
};

export function faded(colour: string, opacity: number): string {
  return (
    colour +
    Math.round(clamp(opacity, 0, 1) * 255)
      .toString(16)
      .padStart(2, "0")
  );
}
