import { type Carry, keep, leave, take } from "../../systems/carry-over/allowance.ts";
import { type PaidTwice, paidPastCap } from "../../systems/carry-over/paid-twice.ts";
import type { CarryOverSteps } from "../../systems/carry-over/steps.ts";
import { transact } from "../../systems/wallet/wallet.ts";
import { operationsSlice } from "./state.ts";

function paidTwice(carry: Carry): PaidTwice[] {
  const { state, guest, config } = carry;
  const conquered = config.operationRegions.filter(({ id }) =>
    [state, guest].every((player) => operationsSlice.read(player).conquered.includes(id)),
  );
  return [
    paidPastCap(carry, "operationRecovery", config.operations.recoveryPerDay),
    ...conquered.map(({ firstKillReward }): PaidTwice => ({ ...firstKillReward, reason: "operationBoss" })),
  ];
}

/** A conquest closes its reward, and opens only a region to play in. Records decide what reaches the leaderboards. */
function carryConquests(carry: Carry): void {
  const { conquered, records } = operationsSlice.read(carry.guest);
  if (Object.keys(records).length > 0) leave(carry, "operationRecords", "rank");
  const known = carry.config.operationRegions.map(({ id }) => id).filter((id) => conquered.includes(id));
  keep(carry, "regions", known.length);
  leave(carry, "regions", "unknown", new Set(conquered).size - known.length);
  if (known.length === 0) return;
  const own = operationsSlice.edit(carry);
  own.conquered = [...new Set([...own.conquered, ...known])];
}

/** An operation under way is called off, and its stake comes back. */
function callOff(carry: Carry): void {
  const { current } = operationsSlice.read(carry.guest);
  if (!current) return;
  leave(carry, "operation", "unfinished");
  const size = carry.config.operationSizes.find(({ id }) => id === current.choice.sizeId);
  transact(carry, take(carry, "stake", Math.min(current.stake, size?.contractStake ?? 0), 1), "carry", "stake");
}

export const operationsCarryOver: CarryOverSteps = {
  paidTwice,
  progress(carry): void {
    carryConquests(carry);
    callOff(carry);
  },
};
