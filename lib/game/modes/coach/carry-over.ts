import { type CarryOver, keep } from "../../systems/carry-over/allowance.ts";
import type { CarryOverSteps } from "../../systems/carry-over/steps.ts";
import { MOST_DRILLS } from "./config.ts";
import { unseenCodes } from "./drills.ts";
import { coachSlice, KEPT_KEYS } from "./state.ts";

/** Drills pay nothing, so they cost nothing. One that both games hold keeps the account's schedule. */
function progress(carryOver: CarryOver): void {
  const theirs = coachSlice.read(carryOver.guest);
  if (theirs.drills.length + theirs.solved.length === 0) return;
  const own = coachSlice.edit(carryOver);
  const codes = unseenCodes(
    own,
    theirs.drills.map(({ code }) => code),
  ).slice(0, 2 * MOST_DRILLS - own.drills.length);
  own.drills.push(
    ...structuredClone(codes.flatMap((code) => theirs.drills.find((drill) => drill.code === code) ?? [])),
  );
  own.solved = [...new Set([...own.solved, ...theirs.solved])].slice(0, KEPT_KEYS);
  keep(carryOver, "drills", codes.length);
}

export const coachCarryOver: CarryOverSteps = { progress };
