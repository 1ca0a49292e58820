import * as z from "zod/mini";

export const rankedEvents = [
  z.object({ type: z.literal("rating.changed"), seasonId: z.string(), rating: z.int(), change: z.int() }),
] as const;
