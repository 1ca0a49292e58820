import type { Score } from "../score.ts";
import { BELL, HORN, TIMPANI } from "./instruments.ts";

export const RIVAL_FOUND: Score = {
  stepSeconds: 0.09,
  parts: [
    [HORN, "G4 C5 E5 G5+C5 - - -"],
    [TIMPANI, "G2 .  .  C3"],
  ],
};

export const TICK: Score = { stepSeconds: 0.05, parts: [[BELL, "A6"]] };

export const EMOTE_HEARD: Score = { stepSeconds: 0.07, parts: [[BELL, "E5 A5"]] };
