import * as z from "zod/mini";
import { count } from "../../kernel/schema.ts";

export const dailiesEvents = [
  z.object({
    type: z.literal("routine.claimed"),
    source: z.enum(["patrol", "mission", "attendance"]),
    /** A mission's id, or the number of the day attended. Empty for the patrol. */
    subject: z.string(),
    amount: count,
  }),
] as const;
