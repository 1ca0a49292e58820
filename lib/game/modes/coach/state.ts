import * as z from "zod/mini";
import { count } from "../../kernel/schema.ts";
import { slice } from "../../kernel/slice.ts";
import { type Clock, dayOf } from "../../systems/wallet/daily.ts";
import { MOST_DRILLS } from "./config.ts";

/** Enough that a solved drill's battle has left the recent ones before its key is forgotten. */
export const KEPT_KEYS = 80;

/** A review link's code of the battle up to the move. */
export const drillCodeSchema = z.string().check(z.maxLength(450));

/** `streak` counts the right answers in a row, and `due` is a day. */
const drillSchema = z.object({ code: drillCodeSchema, streak: count, due: count });
export type Drill = z.infer<typeof drillSchema>;

const bookSchema = z.object({
  /** Signing up may join two full lists. */
  drills: z.array(drillSchema).check(z.maxLength(2 * MOST_DRILLS)),
  /** The keys of the last ones solved, the latest first. */
  solved: z.array(z.string().check(z.maxLength(6))).check(z.maxLength(KEPT_KEYS)),
});
export type DrillBook = z.infer<typeof bookSchema>;

/** Not named after its page: a result fills it, which must not list the coach for a newcomer. */
export const coachSlice = slice("drills", bookSchema, () => ({ drills: [], solved: [] }));

/** 0 if it is due. A wait longer than any interval comes from a clock that has since been set back. */
export function daysUntilDue({ due }: Drill, clock: Clock): number {
  const days = due - dayOf(clock);
  return days > 0 && days <= Math.max(...clock.config.coach.intervalDays) ? days : 0;
}

export function dueDrills({ drills }: DrillBook, clock: Clock): Drill[] {
  return clock.config.coach.open ? drills.filter((drill) => daysUntilDue(drill, clock) === 0) : [];
}
