import type { SpecialRuleName } from "../../../game/engine/ruleset.ts";
import type { Outcome } from "../../../game/systems/battle/state.ts";
import type { Score } from "../score.ts";
import { BASS, CHIME, HORN } from "./instruments.ts";

const COMBO_RISE = 1.15;

export const PLACE: Score = {
  stepSeconds: 0.1,
  parts: [
    [{ wave: "triangle", gain: [0.3, 0.01], glide: 0.5 }, "A3"],
    // A phone's speaker barely plays the thud, so the card also snaps.
    [{ wave: "noise", gain: [0.25, 0.01], seconds: 0.03 }, "A6"],
  ],
};

/** `combo` counts the flips of this move that came before. */
export function flipScore(combo: number): Score {
  return {
    stepSeconds: 0.12,
    pitch: COMBO_RISE ** combo,
    parts: [[{ wave: "sine", gain: [0.25, 0.01], glide: 1.5 }, "C5"]],
  };
}

/** The one flip that goes against the mover falls. */
export const COUNTER: Score = {
  stepSeconds: 0.2,
  parts: [[{ wave: "sawtooth", gain: [0.16, 0.01], glide: 0.5 }, "G5"]],
};

/** Same repeats a note, Plus adds up to a chord, and Fallen Ace leaps from the bottom to the top. */
export const RULE_SCORES: Record<SpecialRuleName, Score> = {
  same: { stepSeconds: 0.07, parts: [[CHIME, "G5 G5"]] },
  plus: { stepSeconds: 0.07, parts: [[CHIME, "C5 E5+G5"]] },
  fallenAce: { stepSeconds: 0.07, parts: [[CHIME, "C4 C6"]] },
};

// Each jingle opens with a rest, which leaves the last flip its moment.
const VICTORY: Score = {
  stepSeconds: 0.08,
  solo: true,
  parts: [
    [CHIME, ". . . C5 E5 G5 C6 . . G5    . C6"],
    [HORN, " . . . .  .  .  .  . . B4+D5 - E5+G5 - - - - - - -"],
    [BASS, " . . . C3 -  -  -  - . G2    - C3    - - - - - - -"],
  ],
};

const DRAW: Score = {
  stepSeconds: 0.12,
  solo: true,
  parts: [
    [CHIME, ". . G4 C5 G4 D5"],
    [HORN, " . . .  .  .  G4+D5 - - -"],
    [BASS, " . . C3 -  -  G2    - - -"],
  ],
};

const DEFEAT: Score = {
  stepSeconds: 0.2,
  solo: true,
  parts: [
    [HORN, ". E5 D5 C5 B4 A4+C4 - - -"],
    [BASS, ". F3 -  E3 -  A2    - - -"],
  ],
};

export const JINGLES: Record<Outcome, Score> = { win: VICTORY, draw: DRAW, loss: DEFEAT, forfeit: DEFEAT };
