import { PAID_BATTLES_KEY } from "../../systems/battle/state.ts";
import { leave } from "../../systems/carry-over/allowance.ts";
import { type PaidTwice, pastCap } from "../../systems/carry-over/paid-twice.ts";
import type { CarryOverSteps } from "../../systems/carry-over/steps.ts";
import { ladderOf, RATED_FORMATS } from "../../systems/rating/ladders.ts";

export const rankedCarryOver: CarryOverSteps = {
  /** A tally does not say how its battles ended, so those past the day's limit count as losses. */
  paidTwice(carryOver): PaidTwice[] {
    const { pay, paidPerDay } = carryOver.config.battle;
    return paidPerDay === null
      ? []
      : [{ reason: "battle", sns: pay.loss * pastCap(carryOver, PAID_BATTLES_KEY, paidPerDay) }];
  },
  progress(carryOver): void {
    const ladders = RATED_FORMATS.map((formatId) => ladderOf(carryOver.guest, formatId));
    if (ladders.some(({ standing, past }) => standing || past.length > 0)) leave(carryOver, "rating", "rank");
  },
};
