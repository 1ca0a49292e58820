export interface Instrument {
  /** Noise is filtered to a band around the note. */
  wave: "sine" | "triangle" | "square" | "sawtooth" | "noise";
  /** Loudness as a note starts and as it ends, both above 0. */
  gain: readonly [start: number, end: number];
  /** Every note lasts this long, whatever is written. */
  seconds?: number;
  /** The pitch slides to this multiple of itself. */
  glide?: number;
}

/** A word is a step: `C#4` starts a note, `C4+E4` a chord, `-` holds it and `.` rests. `|` is a bar line. */
export type ScorePart = readonly [instrument: Instrument, notation: string];

export interface Score {
  stepSeconds: number;
  parts: readonly ScorePart[];
  /** Multiplies every frequency. */
  pitch?: number;
  /** The music steps back while it plays. */
  solo?: boolean;
}

export interface Note {
  instrument: Instrument;
  hertz: number;
  start: number;
  seconds: number;
}

const SEMITONES = ["C", "C#", "D", "D#", "E", "F", "F#", "G", "G#", "A", "A#", "B"];

function hertzOf(name: string): number {
  const semitone = SEMITONES.indexOf(name.slice(0, -1));
  const octave = Number(name.slice(-1));
  if (semitone < 0 || Number.isNaN(octave)) throw new Error(`"${name}" is not a note`);
  return 440 * 2 ** (octave - 4 + (semitone - SEMITONES.indexOf("A")) / 12);
}

export function stepsOf(notation: string): string[] {
  return notation.match(/[^\s|]+/g) ?? [];
}

export function lengthOf({ stepSeconds, parts }: Score): number {
  return stepSeconds * Math.max(...parts.map(([, notation]) => stepsOf(notation).length));
}

export function notesOf({ stepSeconds, parts, pitch = 1 }: Score): Note[] {
  return parts.flatMap(([instrument, notation]) =>
    stepsOf(notation).flatMap((step, index, steps) => {
      if (step === "-" || step === ".") return [];
      let held = 1;
      while (steps[index + held] === "-") held++;
      const timing = { start: index * stepSeconds, seconds: instrument.seconds ?? held * stepSeconds };
      return step.split("+").map((name) => ({ instrument, hertz: hertzOf(name) * pitch, ...timing }));
    }),
  );
}
