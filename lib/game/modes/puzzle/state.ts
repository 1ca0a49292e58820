import * as z from "zod/mini";
import { integer } from "../../kernel/schema.ts";
import { slice } from "../../kernel/slice.ts";
import { DAYS_KEPT } from "../../systems/wallet/daily.ts";

export const MOST_COUNTED = 99_999;
/** The key of the day's tally that says that the reward was paid. */
export const PAID_KEY = "puzzle";

const counted = integer(0, MOST_COUNTED);
export const daySchema = integer(0, 9_999_999);

/** `streak` is the run of solved days that ends with this one, so 0 while it is unsolved. */
const recordSchema = z.object({ day: daySchema, tries: counted, streak: counted });
export type DayRecord = z.infer<typeof recordSchema>;

const progressSchema = z.object({
  /** The last days answered, the latest first. With several, a guest's clock can leave and come back to its streak. */
  days: z.array(recordSchema).check(z.maxLength(DAYS_KEPT)),
  best: counted,
});
export type PuzzleProgress = z.infer<typeof progressSchema>;

export const puzzleSlice = slice("puzzle", progressSchema, () => ({ days: [], best: 0 }));

export function recordOf({ days }: PuzzleProgress, day: number): DayRecord {
  return days.find((record) => record.day === day) ?? { day, tries: 0, streak: 0 };
}

/** A streak lives until a whole day has passed unsolved. */
export function streakOn(progress: PuzzleProgress, day: number): number {
  return recordOf(progress, day).streak || recordOf(progress, day - 1).streak;
}

export function keepRecord(progress: PuzzleProgress, record: DayRecord): void {
  progress.days = [record, ...progress.days.filter(({ day }) => day !== record.day)].slice(0, DAYS_KEPT);
  progress.best = Math.max(progress.best, record.streak);
}
