import * as z from "zod/mini";
import { count } from "../kernel/schema.ts";

export const STANCES = ["aggressive", "defensive", "balanced"] as const;

export type Stance = (typeof STANCES)[number];

/** How the AI plays. It searches to the end once at most `exactFrom` squares are empty. */
export const styleSchema = z.object({ stance: z.enum(STANCES), mistakePercent: count, exactFrom: z.optional(count) });

export type Style = z.infer<typeof styleSchema>;
