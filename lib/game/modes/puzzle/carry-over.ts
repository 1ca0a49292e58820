import { type CarryOver, keep, LARGEST_COUNT } from "../../systems/carry-over/allowance.ts";
import { pastCap } from "../../systems/carry-over/paid-twice.ts";
import type { CarryOverSteps } from "../../systems/carry-over/steps.ts";
import { dayOf } from "../../systems/wallet/daily.ts";
import { keepRecord, MOST_COUNTED, PAID_KEY, puzzleSlice, recordOf } from "./state.ts";
import { themedSlice } from "./themed/state.ts";
import { THEME_CHOICES } from "./themed/themes.ts";

/** A streak pays nothing, and a day that is solved cannot be answered again, so this can only close a reward. */
function streak(carryOver: CarryOver): void {
  const theirs = puzzleSlice.read(carryOver.guest);
  if (theirs.days.length === 0) return;
  const own = puzzleSlice.edit(carryOver);
  const before = { ...own };
  const days = new Set([...own.days, ...theirs.days].map(({ day }) => day).filter((day) => day <= dayOf(carryOver)));
  for (const day of [...days].sort((a, b) => a - b)) {
    const [mine, other] = [recordOf(before, day), recordOf(theirs, day)];
    const better = other.streak > mine.streak || mine.tries === 0 ? other : mine;
    // A streak that began as a guest goes on through the days solved in the account.
    const joined = Math.min(recordOf(own, day - 1).streak + 1, MOST_COUNTED);
    keepRecord(own, { ...better, streak: better.streak && Math.max(better.streak, joined) });
  }
  own.best = Math.max(own.best, theirs.best);
  keep(carryOver, "puzzle");
}

/** Two ratings cannot be added up, so the one that rests on more answers stays. It pays nothing, and costs nothing. */
function rating(carryOver: CarryOver): void {
  const theirs = themedSlice.read(carryOver.guest);
  const { standing } = themedSlice.read(carryOver.state);
  if ((theirs.standing?.played ?? 0) <= (standing?.played ?? 0)) return;
  const themes = Object.entries(theirs.themes).filter(([name]) => THEME_CHOICES.some((choice) => choice === name));
  Object.assign(themedSlice.edit(carryOver), {
    standing: theirs.standing && { ...theirs.standing, played: Math.min(theirs.standing.played, LARGEST_COUNT) },
    history: theirs.history.filter(({ day }) => day <= dayOf(carryOver)),
    themes: structuredClone(Object.fromEntries(themes)),
  });
  keep(carryOver, "puzzleRating");
}

export const puzzleCarryOver: CarryOverSteps = {
  paidTwice: (carryOver) => [
    { reason: "puzzle", sns: carryOver.config.puzzle.reward * pastCap(carryOver, PAID_KEY, 1) },
  ],
  progress(carryOver): void {
    streak(carryOver);
    rating(carryOver);
  },
};
