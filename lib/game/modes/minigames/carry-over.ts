import { type CarryOver, keep, leave } from "../../systems/carry-over/allowance.ts";
import { paidPastCap } from "../../systems/carry-over/paid-twice.ts";
import type { CarryOverSteps } from "../../systems/carry-over/steps.ts";
import { flipSlice } from "./flip/state.ts";
import { MINIGAMES } from "./games.ts";
import { minigamesSlice } from "./state.ts";

/** Above any score or prize. */
const LARGEST_BEST = 10_000_000;

/** A personal best pays nothing and is ranked nowhere. A guest could have read how an open game was dealt. */
function progress(carryOver: CarryOver): void {
  const { best, runs } = minigamesSlice.read(carryOver.guest);
  for (const game of MINIGAMES) {
    const score = Math.min(best[game] ?? 0, LARGEST_BEST);
    if (score <= (minigamesSlice.read(carryOver.state).best[game] ?? 0)) continue;
    minigamesSlice.edit(carryOver).best[game] = score;
    keep(carryOver, "bests");
  }
  if (runs.length > 0 || flipSlice.read(carryOver.guest).run?.over === false)
    leave(carryOver, "minigame", "unfinished");
}

export const minigamesCarryOver: CarryOverSteps = {
  paidTwice: (carryOver) => [paidPastCap(carryOver, "minigame", carryOver.config.minigames.snsPerDay)],
  progress,
};
