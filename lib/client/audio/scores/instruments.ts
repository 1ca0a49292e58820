import type { Instrument } from "../score.ts";

export const CHIME: Instrument = { wave: "triangle", gain: [0.2, 0.01], seconds: 0.25 };
export const BELL: Instrument = { wave: "sine", gain: [0.1, 0.002], seconds: 0.6 };
export const HORN: Instrument = { wave: "square", gain: [0.07, 0.02] };
export const STRINGS: Instrument = { wave: "sawtooth", gain: [0.04, 0.012] };
export const BASS: Instrument = { wave: "triangle", gain: [0.2, 0.05] };
export const TIMPANI: Instrument = { wave: "sine", gain: [0.3, 0.005], seconds: 0.3, glide: 0.6 };
export const CYMBAL: Instrument = { wave: "noise", gain: [0.14, 0.002], seconds: 1.1 };
