// The part of the routine that runs with every command. It is loaded by every page, so it stays small.
import type { Draft } from "../../kernel/command.ts";
import { MINUTE_MS } from "../../kernel/time.ts";
import { type Clock, countToday } from "../wallet/daily.ts";
import { COUNTERS, progressKey } from "./counters.ts";
import type { Routine } from "./state.ts";

/** A clock that went back adds nothing and takes nothing away. */
export function walkedMs({ patrol }: Routine, { config, now }: Clock): number {
  return Math.min(patrol.walkedMs + Math.max(now - patrol.at, 0), config.routine.patrol.maxMinutes * MINUTE_MS);
}

/** Banks the time walked and goes on from the present clock, even one that is earlier than the last. */
export function settlePatrol(draft: Draft): void {
  const { routine } = draft.state;
  routine.patrol = { at: draft.now, walkedMs: walkedMs(routine, draft) };
}

/** Only what a live mission counts is tallied, which keeps a save small. */
export function trackEvents(draft: Draft): void {
  const counters = new Set(draft.config.missions.filter(({ retired }) => !retired).map(({ counts }) => counts));
  for (const event of draft.events) {
    // Practice and friendly battles pay nothing, not even by way of a mission, and show no first battle's tips.
    if (("mode" in event && event.mode === "practice") || ("friendly" in event && event.friendly)) continue;
    if (event.type === "battle.ended") draft.state.routine.taught = true;
    for (const counter of counters) {
      const amount = Number(COUNTERS[counter].amountIn(event));
      if (amount > 0) countToday(draft, progressKey(counter), amount);
    }
  }
}
