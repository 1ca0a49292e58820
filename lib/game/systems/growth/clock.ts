import type { Draft } from "../../kernel/command.ts";
import { MINUTE_MS } from "../../kernel/time.ts";

export function minuteOf(now: number): number {
  return Math.floor(now / MINUTE_MS);
}

/** Accepts a clock that went back. Otherwise a hero cared for on a day far ahead would stand still until that day. */
export function rebaseCare({ state, now }: Draft): void {
  for (const care of Object.values(state.growth.care)) care.minute = Math.min(care.minute, minuteOf(now));
}
