import type { Score } from "../score.ts";
import { BELL, CHIME, HORN } from "./instruments.ts";

export const SETTING_OUT: Score = { stepSeconds: 0.11, parts: [[HORN, "G4 C5 E5 G5 - E5 G5 - -"]] };

export const HAUL_IN: Score = {
  stepSeconds: 0.07,
  parts: [
    [CHIME, "E5 G5 E5 G5 C6"],
    [BELL, ".  .  .  .  E6 G6"],
  ],
};
