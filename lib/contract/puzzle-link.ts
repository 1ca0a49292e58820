import { DAY_MS } from "../game/kernel/time.ts";

/** A shared puzzle's link names its day, so that a chat shows that day's board for ever. */
export const DAY_PARAMETER = "day";

export function writeDay(day: number): string {
  return new Date(day * DAY_MS).toISOString().slice(0, 10);
}

/** Nothing unless it is a real date, written as 2027-01-31. */
export function readDay(date: string): number | undefined {
  const day = /^\d{4}-\d\d-\d\d$/.test(date) ? Date.parse(date) / DAY_MS : Number.NaN;
  return day >= 0 && writeDay(day) === date ? day : undefined;
}
