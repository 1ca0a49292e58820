import * as z from "zod/mini";
import { count, integer } from "../../kernel/schema.ts";

const need = integer(0, 100);
/** As they stood at `minute`, counted from 1970. */
const careSchema = z.object({ hunger: need, happiness: need, fatigue: need, minute: z.int() });
export type Care = z.infer<typeof careSchema>;

/** Each record is keyed by card id, and lists only the heroes that have any. */
export const growthSchema = z.object({
  experience: z.record(z.string(), count),
  affinity: z.record(z.string(), count),
  care: z.record(z.string(), careSchema),
});
export type Growth = z.infer<typeof growthSchema>;

export function newGrowth(): Growth {
  return { experience: {}, affinity: {}, care: {} };
}
