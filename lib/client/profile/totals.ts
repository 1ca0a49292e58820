import * as z from "zod/mini";
import type { PastBattle } from "../../contract/history.ts";
import { DEALT_MODES, type RatingStep, ratingStepSchema } from "../../contract/results.ts";
import { cardIdSchema } from "../../game/engine/card.ts";
import { count } from "../../game/kernel/schema.ts";
import { DAY_MS, MINUTE_MS } from "../../game/kernel/time.ts";
import { isExercise, OUTCOMES } from "../../game/systems/battle/state.ts";
import { CLASSIC_ID } from "../../game/systems/formats/ids.ts";

/** The day, the format, the deck (empty for a dealt hand), and a count for each of `OUTCOMES`. */
const lineSchema = z.tuple([
  z.int(),
  z.string(),
  z.array(cardIdSchema),
  z.array(count).check(z.length(OUTCOMES.length)),
]);
export type TotalsLine = z.infer<typeof lineSchema>;

/** Battles, added up by day. */
export const totalsSchema = z.object({
  /** Days before this one are missing. */
  keptFrom: z.optional(z.int()),
  lines: z.array(lineSchema),
  ratings: z.array(ratingStepSchema),
});
export type DailyTotals = z.infer<typeof totalsSchema>;

/** Of the device's time zone, in minutes east of UTC. */
export function zoneOffset(moment: number): number {
  return -Math.round(new Date(moment).getTimezoneOffset());
}

/** The day on the device's calendar, counted from 1970. */
export function localDay(moment: number): number {
  return Math.floor((moment + zoneOffset(moment) * MINUTE_MS) / DAY_MS);
}

function formatOf({ replay }: PastBattle): string {
  return replay.ruleset?.formatId ?? CLASSIC_ID;
}

function deckOf({ mode, rival, replay }: PastBattle): number[] {
  const isDealt = DEALT_MODES.includes(mode) || rival.dealt;
  return isDealt ? [] : replay.hands[0].map(({ cardId }) => cardId).sort((a, b) => a - b);
}

/** Nothing for an unrated battle. */
export function ratingStepOf(battle: PastBattle): RatingStep | undefined {
  if (!battle.rated) return undefined;
  const { rating, change } = battle.rated;
  return { formatId: formatOf(battle), day: localDay(battle.at), before: rating - change, rating, battles: 1 };
}

export function addBattle({ lines, ratings }: DailyTotals, battle: PastBattle): void {
  if (isExercise(battle.mode)) return;
  const [day, formatId, deck] = [localDay(battle.at), formatOf(battle), deckOf(battle)];
  let line = lines.find((each) => each[0] === day && each[1] === formatId && String(each[2]) === String(deck));
  if (!line) {
    line = [day, formatId, deck, OUTCOMES.map(() => 0)];
    lines.push(line);
  }
  line[3] = line[3].map((battles, index) => battles + Number(OUTCOMES[index] === battle.outcome));

  const step = ratingStepOf(battle);
  if (!step) return;
  const last = ratings.findLast((each) => each.formatId === formatId);
  if (last?.day === day && last.rating === step.before)
    Object.assign(last, { rating: step.rating, battles: last.battles + 1 });
  else ratings.push(step);
}

/** Of a history, which has the newest first. */
export function totalsOf(history: readonly PastBattle[]): DailyTotals {
  const totals: DailyTotals = { lines: [], ratings: [] };
  for (const battle of history.toReversed()) addBattle(totals, battle);
  return totals;
}
