import type { Score } from "../score.ts";
import { BELL, HORN } from "./instruments.ts";

export const LEAP: Score = { stepSeconds: 0.12, parts: [[{ ...HORN, seconds: 0.12, glide: 2 }, "E4"]] };
export const GEM: Score = { stepSeconds: 0.06, parts: [[BELL, "B5 E6"]] };
export const BUMP: Score = { stepSeconds: 0.06, parts: [[{ ...HORN, seconds: 0.06 }, "A2"]] };
