// Bundled into a blank page, where it renders scores through the game's own mixer and measures the samples.
import { createMixer } from "../../lib/client/audio/mixer.ts";
import { lengthOf, type Score } from "../../lib/client/audio/score.ts";

const RATE = 44_100;
const AUDIBLE = 0.001;

async function measure(scores: Score[]) {
  const context = new OfflineAudioContext(1, Math.ceil((Math.max(...scores.map(lengthOf)) + 2) * RATE), RATE);
  const mixer = createMixer(context);
  // The limiter takes a moment to open.
  context.suspend(0.5).then(() => {
    for (const score of scores) mixer.play(score);
    context.resume();
  });
  const samples = (await context.startRendering()).getChannelData(0);
  const heard = (sample: number) => Math.abs(sample) > AUDIBLE;
  const sound = samples.subarray(samples.findIndex(heard), samples.findLastIndex(heard));
  const peakOf = (part: Float32Array) => part.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);
  const seconds = sound.length / RATE;
  return {
    seconds,
    peak: peakOf(sound),
    energy: sound.reduce((sum, sample) => sum + sample ** 2, 0) / RATE,
    /** The height of the first and last quarter of a millisecond, where a pop would be. */
    edge: Math.max(peakOf(sound.subarray(0, 11)), peakOf(sound.subarray(-11))),
    /** Means something only for a single tone. */
    hertz: sound.filter((sample, index) => sample > 0 && sound[index - 1] <= 0).length / seconds,
  };
}

declare global {
  var measureScores: typeof measure;
}
globalThis.measureScores = measure;
