import * as z from "zod/mini";
import { bundleSchema } from "../bundle/bundle.ts";

export const ratingEvents = [
  z.object({ type: z.literal("rating.changed"), seasonId: z.string(), rating: z.int(), change: z.int() }),
  z.object({ type: z.literal("season.closed"), seasonId: z.string(), rating: z.int(), goods: bundleSchema }),
] as const;
