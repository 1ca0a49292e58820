import type { Score } from "../score.ts";
import { BASS, BELL, CHIME, HORN, TIMPANI } from "./instruments.ts";

export const GREETING: Score = { stepSeconds: 0.06, parts: [[CHIME, "A4 D5"]] };

export const PICK_UP: Score = { stepSeconds: 0.06, parts: [[BELL, "E5 B5 E6"]] };

export const TREASURE: Score = {
  stepSeconds: 0.08,
  parts: [
    [CHIME, "D5 F#5 A5 D6"],
    [BELL, ".  .   .  F#6 A6"],
  ],
};

export const CHALLENGE: Score = {
  stepSeconds: 0.1,
  parts: [
    [HORN, "D4 D4 G#4 - -"],
    [TIMPANI, "D3 . D3"],
  ],
};

export const GATE: Score = { stepSeconds: 0.05, parts: [[BELL, "D4 A4 D5 A5 D6 A6"]] };

export const GREAT_BELL: Score = {
  stepSeconds: 0.3,
  solo: true,
  parts: [
    [BELL, "D4+A4+F#5 . D5 . A5 . D6"],
    [BASS, "D3 - - - - - - -"],
  ],
};
