import type { Draft } from "../kernel/command.ts";
import type { GameEvent } from "../kernel/definition.ts";
import { sum } from "../kernel/lists.ts";
import { unlessDamaged } from "../kernel/slice.ts";
import { dailyDraftSlice } from "../modes/daily-draft/state.ts";
import { isExercise } from "../systems/battle/state.ts";
import { COUNTERS } from "../systems/feats/counters.generated.ts";
import type { FeatCounter } from "../systems/feats/feat.ts";
import { COUNTING } from "./counting.generated.ts";
import { LISTENERS } from "./listeners.generated.ts";

/** Practice, lessons, a draft's free tries and friendly battles pay nothing, not even by way of a goal. */
function isEarnest({ state }: Draft, event: GameEvent): boolean {
  if (!("mode" in event)) return true;
  if (event.mode === "dailyDraft") return Boolean(dailyDraftSlice.read(state).latest?.scored);
  return !isExercise(event.mode) && !("friendly" in event && event.friendly);
}

export function countFeats(draft: Draft): void {
  const events = draft.events.filter((event) => isEarnest(draft, event));
  const counted = COUNTERS.map((counter): [FeatCounter, number] => [
    counter,
    sum(events.map((event) => Number(COUNTING[counter].amountIn(event)))),
  ]).filter(([, amount]) => amount > 0);
  for (const listen of LISTENERS) unlessDamaged(() => listen(draft, counted, events));
}
