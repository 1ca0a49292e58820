import { type Carry, keep } from "../../systems/carry-over/allowance.ts";
import { pastCap } from "../../systems/carry-over/paid-twice.ts";
import type { CarryOverSteps } from "../../systems/carry-over/steps.ts";
import { dayOf } from "../../systems/wallet/daily.ts";
import { keepRecord, MOST_COUNTED, PAID_KEY, puzzleSlice, recordOf } from "./state.ts";

/** A streak pays nothing, and a day that is solved cannot be answered again, so this can only close a reward. */
function progress(carry: Carry): void {
  const theirs = puzzleSlice.read(carry.guest);
  if (theirs.days.length === 0) return;
  const own = puzzleSlice.edit(carry);
  const before = { ...own };
  const days = new Set([...own.days, ...theirs.days].map(({ day }) => day).filter((day) => day <= dayOf(carry)));
  for (const day of [...days].sort((a, b) => a - b)) {
    const [mine, other] = [recordOf(before, day), recordOf(theirs, day)];
    const better = other.streak > mine.streak || mine.tries === 0 ? other : mine;
    // A streak that began as a guest goes on through the days solved in the account.
    const joined = Math.min(recordOf(own, day - 1).streak + 1, MOST_COUNTED);
    keepRecord(own, { ...better, streak: better.streak && Math.max(better.streak, joined) });
  }
  own.best = Math.max(own.best, theirs.best);
  keep(carry, "puzzle");
}

export const puzzleCarryOver: CarryOverSteps = {
  paidTwice: (carry) => [{ reason: "puzzle", sns: carry.config.puzzle.reward * pastCap(carry, PAID_KEY, 1) }],
  progress,
};
