import { PAID_BATTLES_KEY } from "../../systems/battle/state.ts";
import { leave } from "../../systems/carry-over/allowance.ts";
import { type PaidTwice, pastCap } from "../../systems/carry-over/paid-twice.ts";
import type { CarryOverSteps } from "../../systems/carry-over/steps.ts";
import { rankedSlice } from "../../systems/rating/state.ts";

export const rankedCarryOver: CarryOverSteps = {
  /** A tally does not say how its battles ended, so those past the day's limit count as losses. */
  paidTwice(carry): PaidTwice[] {
    const { pay, paidPerDay } = carry.config.battle;
    return paidPerDay === null
      ? []
      : [{ reason: "battle", sns: pay.loss * pastCap(carry, PAID_BATTLES_KEY, paidPerDay) }];
  },
  progress(carry): void {
    const { standing, past } = rankedSlice.read(carry.guest);
    if (standing || past.length > 0) leave(carry, "rating", "rank");
  },
};
