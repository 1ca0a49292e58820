import type { FieldSignal } from "../../../game/modes/operations/field/signals.ts";
import type { Instrument, Score } from "../score.ts";
import { BELL, CHIME, HORN, TIMPANI } from "./instruments.ts";

function blip(instrument: Instrument, notes: string, stepSeconds = 0.06): Score {
  return { stepSeconds, parts: [[instrument, notes]] };
}

const WHOOSH: Instrument = { wave: "noise", gain: [0.16, 0.01], seconds: 0.14, glide: 2 };

export const FIELD_SOUNDS: Partial<Record<FieldSignal["type"], Score>> = {
  fired: blip({ wave: "square", gain: [0.025, 0.003], glide: 0.4 }, "A5", 0.05),
  swung: blip({ ...WHOOSH, glide: 0.5 }, "E6"),
  hit: blip({ wave: "noise", gain: [0.09, 0.01] }, "C7", 0.03),
  killed: blip({ wave: "triangle", gain: [0.16, 0.01], glide: 0.35 }, "E4", 0.1),
  hurt: blip({ wave: "sawtooth", gain: [0.2, 0.01], glide: 0.4 }, "D4", 0.2),
  enemyFired: blip({ wave: "sine", gain: [0.05, 0.005], glide: 0.6 }, "E5", 0.08),
  blast: blip(TIMPANI, "A3"),
  dashed: blip(WHOOSH, "C6"),
  dodged: blip(BELL, "G6"),
  swapped: blip(HORN, "E4 B4", 0.04),
  skillUsed: blip(HORN, "G4 D5 G5", 0.04),
  healed: blip(BELL, "E5 A5"),
  pickedUp: blip(CHIME, "B5 E6"),
  crateOpened: blip(CHIME, "G4 C5 G5"),
  sealed: blip(TIMPANI, "D3 . D3"),
  cleared: blip(CHIME, "C5 E5 G5 C6"),
  offered: blip(CHIME, "G5 B5 D6 G6"),
  warped: blip({ wave: "sine", gain: [0.15, 0.01], glide: 4 }, "C4", 0.25),
  extractionOpened: blip(HORN, "G4 - C5 - E5 - G5 - - -", 0.08),
  extractionRefused: blip(HORN, "C4 . C4"),
  defenceBegan: blip(HORN, "E5 - C5 - E5 - C5 -", 0.1),
};
