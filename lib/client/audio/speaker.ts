import { createMixer, FADE_MS, type Mixer, type Stop } from "./mixer.ts";
import { lengthOf, type Score } from "./score.ts";

/** No instrument rings longer than this past the end of its score. */
const RING_MS = 2000;

export interface Speaker extends Pick<Mixer, "play" | "loop"> {
  /** Ends every cue that is playing; the music goes on. */
  hush(): void;
  close(): void;
}

function openContext(): AudioContext | undefined {
  try {
    return new AudioContext();
  } catch {
    return undefined;
  }
}

/** The device's output, awake while the page is visible. A browser without audio has none. */
export function openSpeaker(): Speaker | undefined {
  const context = openContext();
  return context && speakerOf(context);
}

function speakerOf(context: AudioContext): Speaker {
  const mixer = createMixer(context);
  const playing = new Set<Stop>();
  const listening = new AbortController();
  let falling: ReturnType<typeof setTimeout> | undefined;

  function play(score: Score): Stop {
    // A sleeping context would keep the cue, and play it late.
    if (document.hidden || context.state !== "running") return () => {};
    const end = mixer.play(score);
    const stop = (): void => {
      if (playing.delete(stop)) end();
    };
    playing.add(stop);
    setTimeout(() => playing.delete(stop), lengthOf(score) * 1000 + RING_MS);
    return stop;
  }

  function hush(): void {
    for (const stop of playing) stop();
  }

  function fadeOutThen(action: "suspend" | "close"): void {
    hush();
    mixer.setMuted(true);
    clearTimeout(falling);
    falling = setTimeout(() => context[action]().catch(playOn), FADE_MS);
  }

  function followPage(): void {
    if (document.hidden) {
      fadeOutThen("suspend");
      return;
    }
    clearTimeout(falling);
    mixer.setMuted(false);
    context.resume().catch(playOn);
  }

  // Safari starts a context only within a gesture, and stops it again for a phone call.
  for (const type of ["visibilitychange", "click", "keydown"]) {
    document.addEventListener(type, followPage, { capture: true, signal: listening.signal });
  }
  followPage();

  function close(): void {
    listening.abort();
    fadeOutThen("close");
  }

  return { play, loop: mixer.loop, hush, close };
}

/** An output device that fails costs only the sound. */
function playOn(): void {}
