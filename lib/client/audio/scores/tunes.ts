import type { Instrument, Score } from "../score.ts";

// Far quieter than the cues, which have to be heard over them.
const FLUTE: Instrument = { wave: "triangle", gain: [0.06, 0.02] };
const HARP: Instrument = { wave: "sine", gain: [0.025, 0.002], seconds: 0.7 };
const LEAD: Instrument = { wave: "square", gain: [0.026, 0.01] };
const BASS: Instrument = { wave: "triangle", gain: [0.06, 0.015] };
const KICK: Instrument = { wave: "sine", gain: [0.08, 0.002], seconds: 0.12, glide: 0.4 };
const SNARE: Instrument = { wave: "noise", gain: [0.06, 0.002], seconds: 0.1 };
const SHAKER: Instrument = { wave: "noise", gain: [0.016, 0.001], seconds: 0.05 };

/** Both tunes are in 4/4 and move in eighth notes. */
function eighthAt(beatsAMinute: number): number {
  return 30 / beatsAMinute;
}

/** C major, 16 bars: a call and its answer, then a bridge that leads home. */
export const LOBBY_TUNE: Score = {
  stepSeconds: eighthAt(80),
  parts: [
    [
      FLUTE,
      `E5 -  G5 -  -  E5 D5 C5 | E5 - -  -  A4 - .  . | A4 C5 F5 -  E5 - C5 -  | D5 - - -  -  - . . |
       E5 -  G5 -  -  E5 G5 A5 | B5 - G5 -  E5 - .  . | A5 -  F5 -  G5 - D5 -  | C5 - - -  -  - . . |
       .  A4 C5 F5 A5 -  G5 F5 | G5 - -  D5 B4 - .  . | .  G4 B4 E5 G5 - F5 E5 | E5 - - C5 A4 - . . |
       D5 -  F5 -  A5 -  F5 -  | G5 - E5 -  B4 - D5 - | C5 -  A4 C5 F5 - E5 -  | D5 - - -  B4 - . . |`,
    ],
    [
      HARP,
      `. G3 C4 E4 . G4 E4 . | . A3 C4 E4 . C4 E4 G4 | . A3 C4 F4 . A4 F4 . | . B3 D4 G4 . D4 G4 B4 |
       . G3 C4 E4 . G4 E4 . | . B3 E4 G4 . E4 G4 B4 | . A3 C4 F4 . B3 D4 . | . G3 C4 E4 . C4 E4 G4 |
       . A3 C4 F4 . C4 F4 . | . B3 D4 G4 . D4 G4 D4 | . G3 B3 E4 . B3 E4 . | . A3 C4 E4 . C4 E4 C4 |
       . A3 D4 F4 . A4 F4 . | . B3 E4 G4 . E4 G4 .  | . A3 C4 F4 . A4 F4 . | . B3 D4 G4 . F4 D4 B3 |`,
    ],
    [
      BASS,
      `C3 - - - G2 - - - | A2 - - - E3 - - - | F2 - - - C3 - - - | G2 - - - D3 - B2 - |
       C3 - - - G2 - - - | E3 - - - B2 - - - | F2 - - - G2 - - - | C3 - - - G2 - E2 - |
       F2 - - - C3 - - - | G2 - - - D3 - - - | E3 - - - B2 - - - | A2 - - - E3 - C3 - |
       D3 - - - A2 - - - | E3 - - - B2 - - - | F2 - - - C3 - - - | G2 - - - A2 - B2 - |`,
    ],
    [SHAKER, ". . A8 . . . A8 . | . . A8 . . . A8 A8 |".repeat(8)],
  ],
};

/** A minor, 24 bars: a riff, a climb, and a chorus in the relative major. */
export const BATTLE_TUNE: Score = {
  stepSeconds: eighthAt(138),
  parts: [
    [
      LEAD,
      `A4 . A4 C5 E5 - D5 C5 | E5 - -  A4 - . A4 B4 | C5 . C5 F5 A5 - G5 F5 | G5  - -  D5  -  . B4  G4 |
       A4 . A4 C5 E5 - G5 E5 | A5 - -  E5 - . E5 G5 | A5 - G5 F5 -  C5 D5 F5 | E5  - -  -   B4 - G#4 .  |
       D5 - -  F5 -  - A5 -  | E5 - -  C5 - - A4 -  | F5 - -  A5 -  - C6 -  | G5  - -  E5  -  - C5  .  |
       D5 E5 F5 - A5 - F5 D5 | C5 D5 E5 - A5 - E5 C5 | A4 C5 F5 - A5 - F5 A5 | G#5 - -  -   E5 - D5  -  |
       E5 - -  -  G5 - C6 -  | B5 - -  G5 - - D5 -  | C5 - E5 -  A5 - B5 C6 | B5  - -  G5  -  - E5  .  |
       A5 - -  F5 -  - C5 F5 | G5 - -  E5 - - C5 E5 | F5 - E5 D5 -  A4 D5 F5 | E5  . E5 .   B4 - G#4 -  |`,
    ],
    [
      BASS,
      `A2 . A2 A3 . A2 E3 A2 | A2 . A2 A3 . A2 E3 G2 | F2 . F2 F3 . F2 C3 F2 | G2 . G2 G3 . G2 D3 G2 |
       A2 . A2 A3 . A2 E3 A2 | A2 . A2 A3 . A2 E3 G2 | F2 . F2 F3 . F2 C3 F2 | E2 . E2 E3 . E2 B2 E3 |
       D3 . D3 A2 . D3 F3 D3 | A2 . A2 A3 . A2 E3 A2 | F2 . F2 F3 . F2 C3 F2 | C3 . C3 G2 . C3 E3 C3 |
       D3 . D3 A2 . D3 F3 D3 | A2 . A2 A3 . A2 E3 A2 | F2 . F2 F3 . F2 C3 F2 | E2 . E2 E3 . E2 G#2 B2 |
       C3 C3 G3 C3 C3 G3 C3 G3 | G2 G2 D3 G2 G2 D3 G2 D3 | A2 A2 E3 A2 A2 E3 A2 E3 | E2 E2 B2 E2 E2 B2 E2 B2 |
       F2 F2 C3 F2 F2 C3 F2 C3 | C3 C3 G3 C3 C3 G3 C3 G3 | D3 D3 A3 D3 D3 A3 D3 A3 | E3 .  E3 .  E2 -  G#2 - |`,
    ],
    [KICK, "C3 . . . C3 . . . | C3 . . C3 C3 . . . |".repeat(12)],
    [SNARE, `${". . A6 . . . A6 . |".repeat(7)} . . A6 . . A6 A6 A6 |`.repeat(3)],
    [SHAKER, ". A8 . A8 . A8 . A8 |".repeat(24)],
  ],
};

const TUNES_BY_PATH: Record<string, Score> = { "/battle": BATTLE_TUNE };

export function tuneFor(path: string): Score {
  return TUNES_BY_PATH[path] ?? LOBBY_TUNE;
}
