import type { Translate } from "@/lib/client/language.ts";
import { localDay } from "@/lib/client/profile/totals.ts";
import type { RatingStep } from "@/lib/contract/results.ts";
import { at, bestOf } from "@/lib/game/kernel/lists.ts";
import type { Locale } from "@/lib/game/kernel/locale.ts";
import { RATING_DAYS_KEPT, type ThemedProgress } from "@/lib/game/modes/puzzle/themed/state.ts";
import type { Season } from "@/lib/game/systems/rating/config.ts";
import { chartMessages as m } from "@/lib/i18n/profile/charts.ts";
import { signed } from "../battle/rival-text.ts";
import { type ChartPlot, dayName, momentName } from "./plot.ts";

/** A step with a time is one battle, and stands beside the one before it however long the pause was. */
export type Step = Pick<RatingStep, "day" | "before" | "rating"> & { at?: number };

interface Setting {
  /** Those that may explain a break. */
  seasons: readonly Season[];
  /** The rating now, if a new season has set it back since the last step. */
  resetTo: number | undefined;
  today: number;
  locale: Locale;
  t: Translate;
}

/** Of each day's last rating. Once earlier days may have been dropped, the oldest only says where the next began. */
export function puzzleSteps(history: ThemedProgress["history"], startingRating: number, today: number): Step[] {
  const steps = history.map(({ day, rating }, index) => ({
    // The game's day may have begun before the device's.
    day: Math.min(day, today),
    before: history[index - 1]?.rating ?? startingRating,
    rating,
  }));
  return history.length < RATING_DAYS_KEPT ? steps : steps.slice(1);
}

/** The steps of one day share its width. */
function spanOf(steps: readonly Step[], index: number): [number, number] {
  const step = at(steps, index);
  if (step.at !== undefined) return [index, index + 1];
  const sharing = steps.filter(({ day }) => day === step.day);
  const place = sharing.indexOf(step);
  return [step.day + place / sharing.length, step.day + (place + 1) / sharing.length];
}

/** A rating that did not go on from where it stood begins a new line, so a reset never looks like a run of defeats. */
export function ratingPlot(played: readonly Step[], { seasons, resetTo, today, locale, t }: Setting): ChartPlot {
  const isByBattle = at(played, 0).at !== undefined;
  const reset =
    resetTo === undefined ? [] : [{ day: today, before: resetTo, rating: resetTo, ...(isByBattle && { at: 0 }) }];
  // A guest's clock may have gone back.
  const steps = [...(isByBattle ? played : played.toSorted((a, b) => a.day - b.day)), ...reset];
  const whenOf = (step: Step): string => (step.at ? momentName(step.at, locale) : dayName(step.day, locale));
  const plot: ChartPlot = {
    measure: t(m.rating),
    lines: [],
    points: [],
    breaks: [],
    from: spanOf(steps, 0)[0],
    to: isByBattle ? steps.length : today + 1,
    fromName: whenOf(at(steps, 0)),
    toName: isByBattle ? whenOf(at(steps, steps.length - 1)) : dayName(today, locale),
  };

  function causeOfBreak(earlier: Step, later: Step): string {
    const begun = seasons.filter(
      ({ startsAt }) => earlier.day <= localDay(startsAt) && localDay(startsAt) <= later.day,
    );
    return t(bestOf(begun, ({ startsAt }) => startsAt)[0]?.name ?? m.reset);
  }

  for (const [index, step] of steps.entries()) {
    const { before, rating } = step;
    const [start, end] = spanOf(steps, index);
    const earlier = steps[index - 1];
    const cause = earlier && earlier.rating !== before ? causeOfBreak(earlier, step) : undefined;
    if (cause) plot.breaks.push({ x: start, name: cause });
    if (cause || !earlier) plot.lines.push([]);
    plot.lines.at(-1)?.push({ x: start, y: before }, { x: end, y: rating });
    const figure = t(m.ratingStep, { rating, change: signed(rating - before) });
    plot.points.push({
      x: end,
      y: rating,
      when: whenOf(step),
      figure: cause ? `${figure} · ${t(m.afterReset, { cause, rating: before })}` : figure,
    });
  }
  return plot;
}
