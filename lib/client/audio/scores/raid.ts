import type { Score } from "../score.ts";
import { BASS, CYMBAL, HORN, STRINGS, TIMPANI } from "./instruments.ts";

export const BOSS_HIT: Score = {
  stepSeconds: 0.08,
  parts: [
    [TIMPANI, "C3 G2"],
    [STRINGS, "G4 C4 -"],
  ],
};

export const BOSS_SLAIN: Score = {
  stepSeconds: 0.14,
  solo: true,
  parts: [
    // The rests leave room for the battle's own jingle.
    [TIMPANI, ". . . . . . . G2 G2 C3"],
    [HORN, ". . . . . . . G4 G4 C5+E5 - D5+F5 E5+G5 - - -"],
    [BASS, ". . . . . . . .  .  C3    - G2    C3    - - -"],
    [CYMBAL, ". . . . . . . .  .  .     . .     A7"],
  ],
};
