import { range } from "@/lib/game/kernel/lists.ts";
import type { Locale } from "@/lib/game/kernel/locale.ts";
import { DAY_MS } from "@/lib/game/kernel/time.ts";

export interface PlotSpot {
  x: number;
  y: number;
}

export interface PlotPoint extends PlotSpot {
  when: string;
  figure: string;
}

/** What a chart draws. `x` counts days or battles, from `from` to `to`. */
export interface ChartPlot {
  measure: string;
  lines: PlotSpot[][];
  points: PlotPoint[];
  /** Where one line ends and the next begins, and why. */
  breaks: { x: number; name: string }[];
  from: number;
  to: number;
  fromName: string;
  toName: string;
}

const TICK_STEPS = [10, 20, 50, 100, 200, 500, 1000, 5000];
const MOST_GAPS = 4;

/** Round numbers, of which the first is at or below all the values and the last above. */
export function ticksAround(values: readonly number[]): number[] {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const gapsAt = (step: number): number => Math.floor(most / step) - Math.floor(least / step) + 1;
  const step = TICK_STEPS.find((each) => gapsAt(each) <= MOST_GAPS) ?? Math.ceil((most - least) / MOST_GAPS);
  return range(gapsAt(step) + 1).map((index) => (Math.floor(least / step) + index) * step);
}

/** Making one takes many times as long as using it, and a chart names hundreds of days. */
const formats = new Map<string, Intl.DateTimeFormat>();

function written(moment: number, locale: Locale, options: Intl.DateTimeFormatOptions): string {
  const key = JSON.stringify([locale, options]);
  const format = formats.get(key) ?? new Intl.DateTimeFormat(locale, { month: "short", day: "numeric", ...options });
  formats.set(key, format);
  return format.format(moment);
}

/** Of a day counted from 1970. */
export function dayName(day: number, locale: Locale): string {
  return written(day * DAY_MS, locale, { year: "numeric", timeZone: "UTC" });
}

export function daysName(first: number, last: number, locale: Locale): string {
  return [...new Set([first, last])].map((day) => dayName(day, locale)).join(" – ");
}

export function momentName(moment: number, locale: Locale): string {
  return written(moment, locale, { hour: "2-digit", minute: "2-digit", hourCycle: "h23" });
}

export function percent(part: number, whole: number): number {
  return Math.round((100 * part) / whole);
}
