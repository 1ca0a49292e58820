import { type CarryOver, keep, leave, take } from "../../systems/carry-over/allowance.ts";
import { type PaidTwice, paidPastCap } from "../../systems/carry-over/paid-twice.ts";
import type { CarryOverSteps } from "../../systems/carry-over/steps.ts";
import { transact } from "../../systems/wallet/wallet.ts";
import { operationsSlice } from "./state.ts";

function paidTwice(carryOver: CarryOver): PaidTwice[] {
  const { state, guest, config } = carryOver;
  const conquered = config.operationRegions.filter(({ id }) =>
    [state, guest].every((player) => operationsSlice.read(player).conquered.includes(id)),
  );
  return [
    paidPastCap(carryOver, "operationRecovery", config.operations.recoveryPerDay),
    ...conquered.map(({ firstKillReward }): PaidTwice => ({ ...firstKillReward, reason: "operationBoss" })),
  ];
}

/** A conquest closes its reward, and opens only a region to play in. Records decide what reaches the leaderboards. */
function carryConquests(carryOver: CarryOver): void {
  const { conquered, records } = operationsSlice.read(carryOver.guest);
  if (Object.keys(records).length > 0) leave(carryOver, "operationRecords", "rank");
  const known = carryOver.config.operationRegions.map(({ id }) => id).filter((id) => conquered.includes(id));
  keep(carryOver, "regions", known.length);
  leave(carryOver, "regions", "unknown", new Set(conquered).size - known.length);
  if (known.length === 0) return;
  const own = operationsSlice.edit(carryOver);
  own.conquered = [...new Set([...own.conquered, ...known])];
}

/** An operation under way is called off, and its stake comes back. */
function callOff(carryOver: CarryOver): void {
  const { current } = operationsSlice.read(carryOver.guest);
  if (!current) return;
  leave(carryOver, "operation", "unfinished");
  const size = carryOver.config.operationSizes.find(({ id }) => id === current.choice.sizeId);
  transact(carryOver, take(carryOver, "stake", Math.min(current.stake, size?.contractStake ?? 0), 1), "carry", "stake");
}

export const operationsCarryOver: CarryOverSteps = {
  paidTwice,
  progress(carryOver): void {
    carryConquests(carryOver);
    callOff(carryOver);
  },
};
