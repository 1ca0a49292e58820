import { bundleWorth } from "../../systems/bundle/worth.ts";
import { type CarryOver, keep, leave, payToOpen } from "../../systems/carry-over/allowance.ts";
import type { PaidTwice } from "../../systems/carry-over/paid-twice.ts";
import type { CarryOverSteps } from "../../systems/carry-over/steps.ts";
import { CARRY_OVER_PRICES } from "../../systems/carry-over/worth.ts";
import { floorsUpward, nextFloor, safeHeight } from "./climb.ts";
import { towerSlice } from "./state.ts";

function paidTwice({ state, guest, config }: CarryOver): PaidTwice[] {
  const floors = floorsUpward(config).slice(0, Math.min(towerSlice.read(state).paid, towerSlice.read(guest).paid));
  return floors.map(({ firstClear }) => ({ ...firstClear, reason: "tower" }));
}

/** The climb is charged the next floor's reward. `best` is the rank, which only wins on the account raise. */
function progress(carryOver: CarryOver): void {
  const { guest, config } = carryOver;
  const theirs = towerSlice.read(guest);
  const climbed = Math.min(theirs.climbed, config.towerFloors.length);
  const paid = Math.min(Math.max(theirs.paid, climbed), config.towerFloors.length);
  if (paid === 0) return;
  const own = towerSlice.edit(carryOver);
  own.paid = Math.max(own.paid, paid);
  if (theirs.best > own.best) leave(carryOver, "towerRank", "rank");
  if (climbed <= own.climbed) return;
  const next = nextFloor(config, { ...own, climbed });
  const opened = next.id > own.paid ? bundleWorth(config, next.firstClear, CARRY_OVER_PRICES) : 0;
  if (!payToOpen(carryOver, "tower", climbed, opened)) return;
  own.climbed = climbed;
  // Losing a battle that was running must not undo it.
  if (own.bout && !carryOver.state.battle?.result) own.bout.fallsTo = safeHeight(config, own);
  keep(carryOver, "tower", climbed);
}

export const towerCarryOver: CarryOverSteps = { paidTwice, progress };
