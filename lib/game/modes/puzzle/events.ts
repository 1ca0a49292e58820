import * as z from "zod/mini";
import { count } from "../../kernel/schema.ts";

export const puzzleEvents = [
  z.object({
    type: z.literal("puzzle.answered"),
    day: count,
    solved: z.boolean(),
    tries: count,
    streak: count,
    paid: count,
  }),
  z.object({ type: z.literal("puzzle.rated"), solved: z.boolean(), rating: count, change: z.int() }),
] as const;
