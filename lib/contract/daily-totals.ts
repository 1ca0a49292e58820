// A guest's browser and the server add battles up in this one way.
import * as z from "zod/mini";
import { cardIdSchema } from "../game/engine/card.ts";
import { count } from "../game/kernel/schema.ts";
import { isExercise, OUTCOMES } from "../game/systems/battle/state.ts";
import type { PastBattle } from "./history.ts";
import { DEALT_MODES, type RatingStep, ratingStepSchema } from "./results.ts";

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

/** What the totals need to know of a battle. */
export interface CountedBattle extends Pick<PastBattle, "mode" | "outcome"> {
  day: number;
  formatId: string;
  cardIds: number[];
  dealt?: boolean | null;
  rated?: PastBattle["rated"] | null;
}

/** Nothing for an unrated battle. */
export function ratingStepOf({ formatId, day, rated }: CountedBattle): RatingStep | undefined {
  return rated ? { formatId, day, before: rated.rating - rated.change, rating: rated.rating, battles: 1 } : undefined;
}

/** A step that goes on from its format's last one, on the same day, becomes part of that one. */
export function addStep(ratings: RatingStep[], step: RatingStep): void {
  const last = ratings.findLast(({ formatId }) => formatId === step.formatId);
  if (last?.day === step.day && last.rating === step.before)
    Object.assign(last, { rating: step.rating, battles: last.battles + step.battles });
  else ratings.push(step);
}

export function addBattle({ lines, ratings }: DailyTotals, battle: CountedBattle): void {
  const { mode, outcome, day, formatId, cardIds, dealt } = battle;
  if (isExercise(mode)) return;
  const deck = dealt || DEALT_MODES.includes(mode) ? [] : cardIds.toSorted((a, b) => a - b);
  const isDeck = (cards: number[]): boolean =>
    cards.length === deck.length && cards.every((card, index) => card === deck[index]);
  let line = lines.find((each) => each[0] === day && each[1] === formatId && isDeck(each[2]));
  if (!line) {
    line = [day, formatId, deck, OUTCOMES.map(() => 0)];
    lines.push(line);
  }
  line[3] = line[3].map((battles, index) => battles + Number(OUTCOMES[index] === outcome));
  const step = ratingStepOf(battle);
  if (step) addStep(ratings, step);
}

/** Of battles that are listed newest first. */
export function addUp(battles: readonly CountedBattle[]): DailyTotals {
  const totals: DailyTotals = { lines: [], ratings: [] };
  for (const battle of battles.toReversed()) addBattle(totals, battle);
  return totals;
}
