import type { Translate } from "@/lib/client/language.ts";
import type { Mark } from "@/lib/client/profile/accuracy-log.ts";
import { localDay } from "@/lib/client/profile/totals.ts";
import { at, sum } from "@/lib/game/kernel/lists.ts";
import type { Locale } from "@/lib/game/kernel/locale.ts";
import { chartMessages as m } from "@/lib/i18n/profile/charts.ts";
import { type ChartPlot, dayName, momentName, percent } from "./plot.ts";

/** A battle has four or five choices, so the line takes this many dots together. */
export const SMOOTHED = 5;

/** Every move weighs the same, whichever battle it was in. */
export function accuracyOf(marks: readonly Mark[]): { judged: number; best: number; percent: number } {
  const [judged, best] = [sum(marks.map((mark) => mark[2])), sum(marks.map((mark) => mark[3]))];
  return { judged, best, percent: percent(best, judged) };
}

function byDay(marks: readonly Mark[]): [number, Mark[]][] {
  const days = new Map<number, Mark[]>();
  for (const mark of marks) {
    const day = localDay(mark[1]);
    days.set(day, [...(days.get(day) ?? []), mark]);
  }
  return [...days];
}

/** Of one mark or more, the oldest first. */
export function accuracyPlot(marks: readonly Mark[], isByBattle: boolean, locale: Locale, t: Translate): ChartPlot {
  const groups = isByBattle ? marks.map((mark, index): [number, Mark[]] => [index, [mark]]) : byDay(marks);
  const points = groups.map(([x, members]) => ({
    x,
    y: accuracyOf(members).percent,
    when: isByBattle ? momentName(at(members, 0)[1], locale) : dayName(x, locale),
    figure: t(m.accuracyPoint, accuracyOf(members)),
  }));
  const line = groups.map(([x], index) => {
    const lately = groups.slice(Math.max(index + 1 - SMOOTHED, 0), index + 1);
    return { x, y: accuracyOf(lately.flatMap(([, members]) => members)).percent };
  });
  const [first, last] = [at(points, 0), at(points, points.length - 1)];
  return {
    measure: t(m.accuracy),
    lines: [line],
    points,
    breaks: [],
    from: first.x,
    to: last.x,
    fromName: first.when,
    toName: last.when,
  };
}
