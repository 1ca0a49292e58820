import * as z from "zod/mini";
import { battleSchema, ratedSchema, resultSchema } from "../../systems/battle/state.ts";

/** What a live battle did for one of its players. */
export const reportSchema = z.object({
  ...resultSchema.shape,
  /** Null if the battle was not rated. */
  rated: z.nullable(ratedSchema),
  experience: battleSchema.shape.experience,
});
export type Report = z.infer<typeof reportSchema>;

export const liveEvents = [z.object({ type: z.literal("live.settled"), report: reportSchema })] as const;
