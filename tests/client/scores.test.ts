import { expect, test } from "vitest";
import { lengthOf, notesOf, type Score, stepsOf } from "../../lib/client/audio/score.ts";
import { BASS } from "../../lib/client/audio/scores/instruments.ts";
import { BATTLE_TUNE, LOBBY_TUNE } from "../../lib/client/audio/scores/tunes.ts";

const written = (notation: string): Score => ({ stepSeconds: 0.5, parts: [[BASS, notation]] });

test("notation gives notes, chords, holds and rests", () => {
  const score = written("A4 - | - . C5+F#3 .");
  expect(notesOf(score).map(({ hertz, start, seconds }) => [hertz.toFixed(2), start, seconds])).toEqual([
    ["440.00", 0, 1.5],
    ["523.25", 2, 0.5],
    ["185.00", 2, 0.5],
  ]);
  expect(lengthOf(score)).toBe(3);
});

test.each(["H4", "C", "Bb4"])("%s is not a note", (name) => {
  expect(() => notesOf(written(name))).toThrow(`"${name}" is not a note`);
});

test.each([
  ["lobby", LOBBY_TUNE, 16],
  ["battle", BATTLE_TUNE, 24],
])("every part of the %s tune fills every bar", (_, tune, bars) => {
  for (const [, notation] of tune.parts) {
    const lengths = notation.split("|").map((bar) => stepsOf(bar).length);
    expect(lengths.slice(0, -1)).toEqual(Array(bars).fill(8));
  }
});
