import type { Rarity } from "../../../game/engine/card.ts";
import type { Score, ScorePart } from "../score.ts";
import { BASS, BELL, CHIME, CYMBAL, HORN, STRINGS, TIMPANI } from "./instruments.ts";

/** Climbs for as long as the pillar of light does. */
export const RISING_LIGHT: Score = {
  stepSeconds: 0.1,
  solo: true,
  parts: [
    [BELL, "G4 B4 D5 F5 G5 B5 D6 F6 G6 B6"],
    [{ wave: "noise", gain: [0.02, 0.12], glide: 8 }, "G4 - - - - - - - - - - -"],
  ],
};

function fanfare(...parts: ScorePart[]): Score {
  return { stepSeconds: 0.09, solo: true, parts };
}

/** Each is longer than the one below it, and has one more instrument. */
export const FANFARES: Record<Rarity, Score> = {
  bronze: fanfare([CHIME, "G4 C5 . ."]),
  silver: fanfare([CHIME, "G4 C5 E5 G5 . . . ."], [BELL, ". . . C6"]),
  gold: fanfare(
    [HORN, "G4 G4 G4 C5 - E5 G5+E5 - - - - -"],
    [BELL, ".  .  .  .  . .  C6 E6 G6"],
    [BASS, "G2 -  -  C3 - -  C3    - - - - -"],
  ),
  platinum: fanfare(
    [HORN, "   G4 C5 E5 G5    - - A5    - B5    - C6+G5 - - - - - -"],
    [STRINGS, ".  .  .  C4+E4 - - F4+A4 - G4+B4 - C5+E5 - - - - - -"],
    [BELL, "   .  .  .  .     . . .     . .     . C6 E6 G6 C7"],
    [BASS, "   C3 -  -  -     - - F2    - G2    - C3    - - - - - -"],
  ),
  diamond: fanfare(
    [HORN, "   C5 E5 G5 C6    - - G#5    - C6 A#5   - D6 C6+E6    - - - - - - - - -"],
    [STRINGS, ".  .  .  E4+G4 - - D#4+C5 - -  F4+D5 - -  G4+C5+E5 - - - - - - - - -"],
    [BELL, "   .  .  .  .     . . .      . .  .     . .  C7 G6 E6 G6 C7 E7"],
    [BASS, "   C3 -  -  -     - - G#2    - -  A#2   - -  C3       - - - - - - - - -"],
    [TIMPANI, "C3 .  .  C3    . . G#2    . .  A#2   . .  C3"],
  ),
  legendary: fanfare(
    [HORN, "   G4 G4 G4 C5    - - G5    - - F5 G5 A5 C6 - - G#5    - C6 A#5   - D6 G5+C6+E6 - - - - - - - - - - - -"],
    [STRINGS, ".  .  .  E4+G4 - - E4+C5 - - F4+A4 - - - - - D#4+C5 - -  F4+D5 - -  G4+C5+E5 - - - - - - - - - - - -"],
    [BELL, "   .  .  .  C6    . . G6    . . .  .  .  C7 . . .      . .  .     . .  C6 E6 G6 C7 G6 C7 E7 G7"],
    [BASS, "   G2 -  -  C3    - - E3    - - F3 -  -  -  - - G#2    - -  A#2   - -  C3       - - - - - - - - - - - -"],
    [TIMPANI, "G2 G2 G2 C3    . . .     . . F3 .  .  .  . . G#2    . .  A#2  A#2 A#2 C3"],
    [CYMBAL, " .  .  .  C8    . . .     . . .  .  .  .  . . .      . .  .     . .  C8"],
  ),
};
