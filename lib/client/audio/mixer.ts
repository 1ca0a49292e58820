import { lengthOf, notesOf, type Score } from "./score.ts";
import { playNote } from "./synthesiser.ts";

const VOLUME = 0.6;
const MUSIC_UNDER_SOLO = 0.2;
/** Time for the audio thread to get a note before its attack is due. */
const LEAD_SECONDS = 0.025;
/** Music is scheduled this far ahead, so that a busy page does not make it stumble. */
const AHEAD_SECONDS = 1.5;
const SCHEDULE_EVERY_MS = 250;
/** How long a fade takes to pass out of hearing. */
export const FADE_MS = 250;

export type Stop = () => void;

export interface Mixer {
  play(score: Score): Stop;
  loop(score: Score): Stop;
  setMuted(muted: boolean): void;
}

function fade({ context, gain }: GainNode, level: number, from = context.currentTime): void {
  gain.cancelScheduledValues(from).setTargetAtTime(level, from, FADE_MS / 1000 / 8);
}

function channelInto(output: AudioNode): GainNode {
  const channel = new GainNode(output.context);
  channel.connect(output);
  return channel;
}

function close(channel: GainNode): void {
  fade(channel, 0);
  setTimeout(() => channel.disconnect(), FADE_MS);
}

export function createMixer(context: BaseAudioContext): Mixer {
  // However many cues pile up, the sum stays under full scale.
  const limiter = new DynamicsCompressorNode(context, { threshold: -6, knee: 0, ratio: 20, attack: 0.001 });
  const master = new GainNode(context, { gain: VOLUME });
  limiter.connect(master).connect(context.destination);
  const music = channelInto(limiter);

  function play(score: Score): Stop {
    const channel = channelInto(limiter);
    const origin = context.currentTime + LEAD_SECONDS;
    for (const note of notesOf(score)) playNote(channel, note, origin);
    if (score.solo) {
      fade(music, MUSIC_UNDER_SOLO);
      fade(music, 1, origin + lengthOf(score));
    }
    return () => {
      close(channel);
      if (score.solo) fade(music, 1);
    };
  }

  function loop(score: Score): Stop {
    const channel = channelInto(music);
    const notes = notesOf(score);
    const length = lengthOf(score);
    // The tune before it fades out first.
    const origin = context.currentTime + FADE_MS / 1000;
    let scheduled = 0;

    function schedule(): void {
      const elapsed = context.currentTime - origin;
      // Notes that a stalled page has missed are dropped, not played in a heap.
      const from = Math.max(scheduled, elapsed + LEAD_SECONDS);
      scheduled = elapsed + AHEAD_SECONDS;
      for (let lap = Math.floor(from / length); lap * length < scheduled; lap++) {
        for (const note of notes) {
          const due = lap * length + note.start;
          if (due >= from && due < scheduled) playNote(channel, note, origin + lap * length);
        }
      }
    }

    schedule();
    const timer = setInterval(schedule, SCHEDULE_EVERY_MS);
    return () => {
      clearInterval(timer);
      close(channel);
    };
  }

  return { play, loop, setMuted: (muted) => fade(master, muted ? 0 : VOLUME) };
}
