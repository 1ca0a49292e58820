import type { Owner } from "../../engine/board.ts";
import { MINUTE_MS, SECOND_MS } from "../../kernel/time.ts";

/** A match notes that the service is answering at most this often, however many requests its players send. */
const BEAT_MS = SECOND_MS;
/** A longer time between two beats is a silence, in which the service may have been down. */
const SILENCE_MS = 3 * SECOND_MS;
/** The least that is left after a turn's silence, so that the mover's page has time to get through again. */
const REPRIEVE_MS = 10 * SECOND_MS;
/** Nobody need wait out a silence this long. It is twice the minute between a throttled tab's polls. */
const EXCUSING_MS = 2 * MINUTE_MS;
/** A silence this long ends the battle. */
export const DESERTION_MS = 30 * MINUTE_MS;
/** A silence counts for at most this part of a turn in `slowMs`, so a few outages in a row cannot fill it. */
const SLOW_PARTS = 3;

/** It runs only between beats that are close together, since only those show that the mover could have moved. */
export interface TurnClock {
  /** When the side to move runs out of time, if the service goes on answering. */
  deadline: number;
  /** The last beat. A match that was stored before beats were kept has none. */
  heardAt?: number;
  /** Silences that followed each other with no running time between, after the first. That is how slow polls look. */
  slowMs?: number;
  /** This turn has had its `REPRIEVE_MS`. */
  reprieved?: boolean;
  /** Who has not been back at the table since a long silence. */
  excused?: Owner[];
}

export function startClock(allowedMs: number, now: number, excused?: Owner[]): TurnClock {
  return { deadline: now + allowedMs, heardAt: now, slowMs: undefined, reprieved: undefined, excused };
}

export function isDeserted({ heardAt }: TurnClock, now: number): boolean {
  return heardAt !== undefined && now - heardAt >= DESERTION_MS;
}

/** Without the second test, a mover could stay away for as long as the rival's tab polled slowly. */
export function hasRunOut({ deadline, slowMs = 0 }: TurnClock, allowedMs: number, now: number): boolean {
  return now >= deadline || slowMs >= allowedMs;
}

/** Notes that the service answered at `now`, and gives back the silence before that. */
export function beat<C extends TurnClock>(clock: C, allowedMs: number, now: number): C {
  const gap = now - (clock.heardAt ?? clock.deadline - allowedMs);
  if (gap < BEAT_MS) return clock;
  if (gap <= SILENCE_MS) return { ...clock, heardAt: now, slowMs: undefined };
  const credited = clock.deadline + gap;
  const deadline = clock.reprieved ? credited : Math.max(credited, now + REPRIEVE_MS);
  return {
    ...clock,
    deadline,
    heardAt: now,
    slowMs: clock.slowMs === undefined ? 0 : clock.slowMs + Math.min(gap, Math.ceil(allowedMs / SLOW_PARTS)),
    reprieved: clock.reprieved || deadline > credited,
    excused: gap >= EXCUSING_MS ? [0, 1] : clock.excused,
  };
}

export function welcomeBack<C extends TurnClock>(clock: C, side: Owner): C {
  const { excused } = clock;
  return excused?.includes(side) ? { ...clock, excused: excused.filter((other) => other !== side) } : clock;
}
