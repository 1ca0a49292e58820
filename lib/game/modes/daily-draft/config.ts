import * as z from "zod/mini";
import { sns } from "../../kernel/fields.ts";
import { integer } from "../../kernel/schema.ts";
import { levelSchema } from "../../systems/battle/state.ts";
import { formatReference } from "../../systems/formats/config.ts";

export const DRAFT_BATTLES = 3;

export const winPointsSchema = integer(0, 100);

export const dailyDraftSections = {
  dailyDraft: z.strictObject({
    open: z.boolean(),
    /** Each takes a day in turn. */
    formatIds: z.array(formatReference).check(z.minLength(1), z.maxLength(31)),
    /** `costPercent` is what a rival's deck costs, against the format's cap. */
    draftRivals: z
      .array(z.strictObject({ aiLevel: levelSchema, costPercent: integer(10, 300) }))
      .check(z.length(DRAFT_BATTLES)),
    /** What a win scores, besides the cards held. */
    winPoints: winPointsSchema,
    /** From its start. Coaching is closed for this long at most. */
    hoursToFinish: integer(1, 24),
    winPay: sns(0),
    snsPerDay: sns(0),
  }),
};

export function mostDraftPay({ winPay, snsPerDay }: { winPay: number; snsPerDay: number }): number {
  return Math.min(DRAFT_BATTLES * winPay, snsPerDay);
}
