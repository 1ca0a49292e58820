import { type Carry, keep, leave } from "../../systems/carry-over/allowance.ts";
import { paidPastCap } from "../../systems/carry-over/paid-twice.ts";
import type { CarryOverSteps } from "../../systems/carry-over/steps.ts";
import { flipSlice } from "./flip/state.ts";
import { MINIGAMES } from "./games.ts";
import { minigamesSlice } from "./state.ts";

/** Above any score or prize. */
const LARGEST_BEST = 10_000_000;

/** A personal best pays nothing and is ranked nowhere. A guest could have read how an open game was dealt. */
function progress(carry: Carry): void {
  const { best, runs } = minigamesSlice.read(carry.guest);
  for (const game of MINIGAMES) {
    const score = Math.min(best[game] ?? 0, LARGEST_BEST);
    if (score <= (minigamesSlice.read(carry.state).best[game] ?? 0)) continue;
    minigamesSlice.edit(carry).best[game] = score;
    keep(carry, "bests");
  }
  if (runs.length > 0 || flipSlice.read(carry.guest).run?.over === false) leave(carry, "minigame", "unfinished");
}

export const minigamesCarryOver: CarryOverSteps = {
  paidTwice: (carry) => [paidPastCap(carry, "minigame", carry.config.minigames.snsPerDay)],
  progress,
};
