import type { GameEvent } from "../game/kernel/definition.ts";
import { signal } from "./signal.ts";

/** The verdict on a command whose screen is gone, after a reload or a move to another page. */
export interface LateResult {
  gameId: string;
  events: GameEvent[];
  refusal?: Error;
}

/** Oldest first. The frame shows them. */
export const lateResults = signal<LateResult[]>([]);

export function showLate(result: LateResult): void {
  if (result.refusal || result.events.length > 0) lateResults.set([...lateResults.get(), result]);
}
