import type { Mode } from "../core/mode.ts";
import { dayOf } from "../wallet/daily.ts";
import { keepRecord, puzzleSlice, recordOf } from "./state.ts";

export const puzzleMode: Mode = {
  slices: [puzzleSlice],
  // The rules pay it once a day.
  repeatableRewards: ({ puzzle }) => [{ capPath: ["puzzle", "reward"], cap: 1, amounts: [puzzle.reward] }],
  /** A streak pays nothing, and a day that is solved cannot be answered again, so this can only close a reward. */
  carry(draft, guest): void {
    const carried = puzzleSlice.read(guest);
    if (carried.days.length === 0) return;
    const progress = puzzleSlice.edit(draft);
    const today = dayOf(draft);
    for (const day of [today - 1, today]) {
      const [theirs, own] = [recordOf(carried, day), recordOf(progress, day)];
      if (theirs.streak > own.streak || (own.tries === 0 && theirs.tries > 0)) keepRecord(progress, theirs);
    }
    progress.best = Math.max(progress.best, carried.best);
  },
};
