// All that a screen needs to make a sound, without the synthesiser.
import { useEffect } from "react";
import type { Mixer, Stop } from "./mixer.ts";
import type { Score } from "./score.ts";

let output: Mixer["play"] | undefined;

export function sendCuesTo(play: Mixer["play"] | undefined): void {
  output = play;
}

/** Heard now or never: nothing is kept for after the first gesture, or for when effects are switched on. */
export function playCue(score: Score): Stop | undefined {
  return output?.(score);
}

/** Plays when `score` becomes a different object, and fades out once it is replaced or its screen is gone. */
export function useCue(score: Score | undefined): void {
  useEffect(() => score && playCue(score), [score]);
}
