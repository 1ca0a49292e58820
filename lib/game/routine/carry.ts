import * as z from "zod/mini";
import type { Draft } from "../core/command.ts";
import { at, range, sum } from "../core/lists.ts";
import { countToday, DAYS_KEPT, dailySchema, usedToday } from "../wallet/daily.ts";
import { routineSchema } from "./state.ts";
import { ATTENDANCE_KEY, missionKey, PATROL_KEY } from "./status.ts";

const MAX_ATTENDED = 10_000;

/** The parts of a guest's save that hold claimed progress. The patrol's timer is dropped unread. */
export const guestRoutineSchema = z.object({
  daily: dailySchema.check(z.maxLength(DAYS_KEPT)),
  routine: z.pick(routineSchema, { attended: true, taught: true }),
});
export type GuestRoutine = z.infer<typeof guestRoutineSchema>;

/** The furthest that a player who has attended `to` days ever gets ahead of one who has attended `from`. */
function headStart(cycle: number[], from: number, to: number): number {
  const gains = range(cycle.length).map(
    (day) => at(cycle, (to + day) % cycle.length) - at(cycle, (from + day) % cycle.length),
  );
  return Math.max(...gains.map((_, day) => sum(gains.slice(0, day + 1))));
}

/**
 * Claims carry, and progress towards a claim does not, so an edited tally can only close rewards. A later place in the
 * attendance cycle is worth a little, so it carries only if `allowanceLeft`, what the rest of the carry left, covers it.
 */
export function carryRoutine(draft: Draft, guest: GuestRoutine, allowanceLeft: number): void {
  const { state, config } = draft;
  const close = (key: string, cap: number): void => {
    const amount = Math.min(usedToday(guest.daily, key, draft), cap - usedToday(state.daily, key, draft));
    if (amount > 0) countToday(draft, key, amount);
  };
  close(PATROL_KEY, config.routine.patrol.snsPerDay);
  close(ATTENDANCE_KEY, 1);
  for (const { id } of config.missions) close(missionKey(id), 1);

  const { routine } = state;
  const attended = Math.max(routine.attended, Math.min(guest.routine.attended, MAX_ATTENDED));
  if (headStart(config.routine.attendance, routine.attended, attended) <= allowanceLeft) routine.attended = attended;
  routine.taught ||= guest.routine.taught;
}
