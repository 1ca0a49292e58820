import * as z from "zod/mini";
import { sns } from "../../kernel/fields.ts";
import { integer } from "../../kernel/schema.ts";

/** The fields that every scored game's settings start with. */
export const payFields = {
  open: z.boolean(),
  scoreToClear: integer(1, 1_000_000),
  payAtClear: sns(0),
  payAtMost: sns(0),
};
export type PayScale = z.infer<z.ZodMiniObject<typeof payFields>>;

/** In proportion to the score, before the daily cap. */
export function payFor(score: number, { scoreToClear, payAtClear, payAtMost }: PayScale): number {
  return Math.min(Math.floor((score * payAtClear) / scoreToClear), payAtMost);
}
