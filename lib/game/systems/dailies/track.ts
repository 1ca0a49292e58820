// This runs with every command. Every page loads it, so it stays small.
import type { Draft } from "../../kernel/command.ts";
import { MINUTE_MS } from "../../kernel/time.ts";
import type { Clock } from "../wallet/daily.ts";
import type { Dailies } from "./state.ts";

/** A clock that went back adds nothing and takes nothing away. */
export function walkedMs({ patrol }: Dailies, { config, now }: Clock): number {
  return Math.min(patrol.walkedMs + Math.max(now - patrol.at, 0), config.routine.patrol.maxMinutes * MINUTE_MS);
}

/** Banks the time walked and goes on from the present clock, even one that is earlier than the last. */
export function settlePatrol(draft: Draft): void {
  const { routine } = draft.state;
  routine.patrol = { at: draft.now, walkedMs: walkedMs(routine, draft) };
}
