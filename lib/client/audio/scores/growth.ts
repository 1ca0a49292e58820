import type { CareAction } from "../../../game/systems/growth/config.ts";
import type { Score } from "../score.ts";
import { BASS, BELL, CHIME, HORN, TIMPANI } from "./instruments.ts";

export const LEVEL_UP: Score = {
  stepSeconds: 0.07,
  solo: true,
  parts: [
    [HORN, "C5 E5 G5 D5 F#5 A5 G5+B5 - D6+G5 - - - - -"],
    [BELL, ".  .  .  .  .   .  G6    B6 D7"],
    [BASS, "C3 -  -  D3 -   -  G3    - - - - - - -"],
  ],
};

export const CARE_SOUNDS: Record<CareAction, Score> = {
  feed: { stepSeconds: 0.1, parts: [[CHIME, "E4 C4 E4 C4 G5"]] },
  play: { stepSeconds: 0.08, parts: [[CHIME, "C5 G5 E5 A5 G5 C6"]] },
  train: { stepSeconds: 0.12, parts: [[TIMPANI, "G2 . G2 C3"]] },
  rest: { stepSeconds: 0.22, parts: [[BELL, "G5 E5 C5"]] },
};

export const PUT_ON: Score = { stepSeconds: 0.06, parts: [[BELL, "E6 B6"]] };
