import type { Page } from "@playwright/test";
import { notesOf, type Score } from "../../lib/client/audio/score.ts";

declare global {
  var tap: { contexts: AudioContext[]; analyser?: AnalyserNode; tones: string[] };
}

/** Hangs an analyser on whatever reaches the speakers, and notes each oscillator. The sound itself is untouched. */
export function tapOutput(page: Page) {
  return page.addInitScript(() => {
    globalThis.tap = { contexts: [], tones: [] };
    globalThis.AudioContext = class extends AudioContext {
      constructor() {
        super();
        tap.contexts.push(this);
        tap.analyser = new AnalyserNode(this, { fftSize: 32_768 });
      }
    };
    globalThis.OscillatorNode = class extends OscillatorNode {
      constructor(context: BaseAudioContext, options: OscillatorOptions) {
        super(context, options);
        tap.tones.push(`${options.type} ${options.frequency?.toFixed()}`);
      }
    };
    AudioNode.prototype.connect = new Proxy(AudioNode.prototype.connect, {
      apply(connect, node, [target]) {
        if (target instanceof AudioDestinationNode) Reflect.apply(connect, node, [tap.analyser]);
        return Reflect.apply(connect, node, [target]);
      },
    });
  });
}

/** The loudest sample of the last 0.7 s. */
export function peak(page: Page) {
  return page.evaluate(() => {
    const samples = new Float32Array(32_768);
    tap.analyser?.getFloatTimeDomainData(samples);
    return Math.max(...samples.map(Math.abs));
  });
}

/** Listens from within the page, since a short sound could come and go between two calls of `peak`. */
export function soundAbove(page: Page, level: number, whileShown = "body") {
  return page.waitForFunction(
    ([least, selector]) => {
      const samples = new Float32Array(32_768);
      if (document.querySelector(selector)) tap.analyser?.getFloatTimeDomainData(samples);
      return samples.some((sample) => Math.abs(sample) > least);
    },
    [level, whileShown] as const,
    { polling: 50 },
  );
}

export function contextStates(page: Page) {
  return page.evaluate(() => tap.contexts.map(({ state }) => state));
}

export function tonesOf(score: Score) {
  const tones = notesOf(score).filter(({ instrument }) => instrument.wave !== "noise");
  return tones.map(({ instrument, hertz }) => `${instrument.wave} ${hertz.toFixed()}`);
}

/** The tones begun since the last call. */
export function takeTones(page: Page) {
  return page.evaluate(() => tap.tones.splice(0));
}
