import * as z from "zod/mini";
import type { Context, Draft } from "../../kernel/command.ts";
import { count } from "../../kernel/schema.ts";
import { DAY_MS, MINUTE_MS } from "../../kernel/time.ts";

export const DAYS_KEPT = 7;

const tallySchema = z.object({ day: z.int(), used: z.record(z.string(), count) });
type Tally = z.infer<typeof tallySchema>;

/** What each daily limit has seen on the last few days played, the latest first. */
export const dailySchema = z.array(tallySchema);
export type Daily = z.infer<typeof dailySchema>;

export type Clock = Pick<Context, "config" | "now">;

export function dayOf({ config, now }: Clock): number {
  return Math.floor((now + config.economy.dayOffsetMinutes * MINUTE_MS) / DAY_MS);
}

export function msUntilNextDay(clock: Clock): number {
  return (dayOf(clock) + 1) * DAY_MS - clock.config.economy.dayOffsetMinutes * MINUTE_MS - clock.now;
}

/**
 * A day seen before keeps its own tally, and an unseen day in the past inherits the latest one. So a clock moved
 * back pays nothing twice, and the next day after it starts clean.
 */
function tallyOf(daily: Daily, day: number): Tally {
  const latest = daily[0];
  const inherited = latest && day < latest.day ? latest.used : {};
  return daily.find((tally) => tally.day === day) ?? { day, used: inherited };
}

export function usedToday(daily: Daily, limit: string, clock: Clock): number {
  return tallyOf(daily, dayOf(clock)).used[limit] ?? 0;
}

/** Never below 0: staff may have lowered the cap under what was used. */
export function leftToday(daily: Daily, limit: string, cap: number, clock: Clock): number {
  return Math.max(cap - usedToday(daily, limit, clock), 0);
}

function keep({ state }: Draft, today: Tally): void {
  state.daily = [today, ...state.daily.filter(({ day }) => day !== today.day)].slice(0, DAYS_KEPT);
}

export function countToday(draft: Draft, limit: string, amount: number): void {
  const { day, used } = tallyOf(draft.state.daily, dayOf(draft));
  keep(draft, { day, used: { ...used, [limit]: (used[limit] ?? 0) + amount } });
}

/** Accepts a clock that went back. Otherwise a limit used up on a day far ahead would stay used up until that day. */
export function rebaseDay(draft: Draft): void {
  const [day, latest] = [dayOf(draft), draft.state.daily[0]];
  if (latest && day < latest.day) keep(draft, tallyOf(draft.state.daily, day));
}
