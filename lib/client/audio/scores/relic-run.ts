import type { RelicRule } from "../../../game/modes/relic-run/relics/config.ts";
import type { Instrument, Score } from "../score.ts";
import { BASS, BELL, CHIME, TIMPANI } from "./instruments.ts";

const SNAP: Instrument = { wave: "noise", gain: [0.2, 0.01], seconds: 0.08 };
const CLANG: Instrument = { wave: "square", gain: [0.06, 0.002], seconds: 0.2 };

export const STRIKE: Score = { stepSeconds: 0.1, parts: [[SNAP, "E6"]] };

export const WOUND: Score = {
  stepSeconds: 0.1,
  parts: [
    [TIMPANI, "D3"],
    [SNAP, "A4"],
  ],
};

export const BLOCKED: Score = { stepSeconds: 0.1, parts: [[CLANG, "E5+A#5"]] };

export const NEW_BOARD: Score = {
  stepSeconds: 0.07,
  parts: [
    [SNAP, "A6 A6 A6 A6 A6"],
    [BASS, "E2 -  -  F2 - -"],
  ],
};

export const GAINS: Record<RelicRule["effect"], Score> = {
  block: { stepSeconds: 0.06, parts: [[CLANG, "A4 E5"]] },
  energy: { stepSeconds: 0.04, parts: [[CHIME, "D5 A5 D6"]] },
  healOnAttack: { stepSeconds: 0.09, parts: [[BELL, "C5 E5 A5"]] },
  gold: { stepSeconds: 0.06, parts: [[BELL, "B5 E6"]] },
};

export const RELIC_FOUND: Score = {
  stepSeconds: 0.09,
  parts: [
    [CHIME, "D5 F#5 A5 C#6"],
    [BELL, " .  .   .  .   D6+A6"],
  ],
};
