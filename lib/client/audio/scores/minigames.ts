import type { Score } from "../score.ts";
import { BASS, BELL, CHIME, TIMPANI } from "./instruments.ts";

export const COUNT_IN: Score = { stepSeconds: 0.1, parts: [[CHIME, "A4"]] };
export const GO: Score = { stepSeconds: 0.1, parts: [[CHIME, "A5+E6"]] };
export const STEP: Score = { stepSeconds: 0.05, parts: [[{ ...CHIME, seconds: 0.07 }, "E5"]] };
export const SLIP: Score = {
  stepSeconds: 0.08,
  parts: [
    [BASS, "D#3 A2 -"],
    [TIMPANI, "A2"],
  ],
};
export const SWEEP: Score = { stepSeconds: 0.05, parts: [[BELL, "C6 E6 G6 C7"]] };

const CLIMB = ["C5", "D5", "E5", "G5", "A5", "C6", "D6", "E6", "G6", "A6"];

/** Climbs with the combo. */
export function hitScore(combo: number): Score {
  return { stepSeconds: 0.05, parts: [[CHIME, CLIMB[combo] ?? "C7"]] };
}

export const WHIRL: Score = {
  stepSeconds: 0.06,
  parts: [[{ ...CHIME, seconds: 0.05 }, "C4 G4 D4 A4 E4 B4 F4 C5 G4 D5"]],
};
export const JACKPOT: Score = {
  stepSeconds: 0.07,
  solo: true,
  parts: [
    [BELL, "C6 E6 G6 C7 D6 F6 A6 D7 E6 G6 C7 E7 . C7 E7 G7"],
    [BASS, "C3 -  -  -  F3 -  -  -  G3 -  -  -  C3 - -  -"],
  ],
};
