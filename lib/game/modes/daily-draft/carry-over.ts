import { type CarryOver, leave } from "../../systems/carry-over/allowance.ts";
import { paidPastCap } from "../../systems/carry-over/paid-twice.ts";
import type { CarryOverSteps } from "../../systems/carry-over/steps.ts";
import { dailyDraftSlice } from "./state.ts";
import { tryUnderWay } from "./status.ts";

/** A guest's draft is not the accounts'. So the account keeps its own scored try, and the two share a day's cap. */
function progress(carryOver: CarryOver): void {
  const theirs = dailyDraftSlice.read(carryOver.guest);
  if (theirs.scores.length > 0) leave(carryOver, "draft", tryUnderWay(theirs, carryOver.now) ? "unfinished" : "rank");
}

export const dailyDraftCarryOver: CarryOverSteps = {
  paidTwice: (carryOver) => [paidPastCap(carryOver, "dailyDraft", carryOver.config.dailyDraft.snsPerDay)],
  progress,
};
