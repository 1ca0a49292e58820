import { clamp } from "../game/kernel/lists.ts";

/** After a longer stall the game slows down, rather than playing on unseen. */
const MAX_CATCH_UP_MS = 250;

/** `between` is how far the next tick has come, from 0 to 1, for drawing smoothly on a faster display. */
export type OnFrame = (ticksDue: number, between: number) => void;

/** Turns the display's frames into fixed ticks, so that a game runs alike at any refresh rate. Returns its stop. */
export function startTickLoop(ticksPerSecond: number, onFrame: OnFrame): () => void {
  let lastFrameAt = performance.now();
  let owed = 0;
  let request = requestAnimationFrame(function frame(now) {
    request = requestAnimationFrame(frame);
    owed += (clamp(now - lastFrameAt, 0, MAX_CATCH_UP_MS) * ticksPerSecond) / 1000;
    lastFrameAt = Math.max(now, lastFrameAt);
    const due = Math.floor(owed);
    owed -= due;
    onFrame(due, owed);
  });
  return () => cancelAnimationFrame(request);
}
