import { HOUR_MS, MINUTE_MS, SECOND_MS } from "../../kernel/time.ts";
import type { Clock } from "../../systems/wallet/daily.ts";

export interface QueueDelay {
  until: number;
  /** How many of the player's aborts are still remembered. */
  aborts: number;
}

/** Aborts until this moment are forgiven. */
export function forgivenUntil({ config, now }: Clock): number {
  return now - config.liveBattles.liveAbortMemoryHours * HOUR_MS;
}

/** `abortedAt` is when the player caused each abort of a battle from the queue that is not yet forgiven. */
export function queueDelayAfter(abortedAt: number[], { config, now }: Clock): QueueDelay | undefined {
  const { liveAbortsExcused, liveAbortDelaySeconds, liveAbortLongestMinutes } = config.liveBattles;
  const doublings = abortedAt.length - liveAbortsExcused - 1;
  if (doublings < 0) return undefined;
  const delayMs = Math.min(liveAbortDelaySeconds * SECOND_MS * 2 ** doublings, liveAbortLongestMinutes * MINUTE_MS);
  const until = Math.max(...abortedAt) + delayMs;
  return now < until ? { until, aborts: abortedAt.length } : undefined;
}
