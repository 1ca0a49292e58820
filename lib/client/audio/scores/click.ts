import type { Score } from "../score.ts";

export const CLICK: Score = {
  stepSeconds: 0.05,
  parts: [[{ wave: "square", gain: [0.15, 0.01], glide: 2 }, "A4"]],
};
