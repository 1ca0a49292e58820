import * as z from "zod/mini";
import { bundleSchema } from "../bundle/bundle.ts";

/** Of the rating. None is Classic. */
const format = z.optional(z.string());

export const ratingEvents = [
  z.object({ type: z.literal("rating.changed"), seasonId: z.string(), rating: z.int(), change: z.int(), format }),
  z.object({ type: z.literal("season.closed"), seasonId: z.string(), rating: z.int(), goods: bundleSchema, format }),
] as const;
