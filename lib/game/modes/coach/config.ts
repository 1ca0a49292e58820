import * as z from "zod/mini";
import { integer } from "../../kernel/schema.ts";

export const MOST_DRILLS = 20;

export const coachSections = {
  coach: z.strictObject({
    open: z.boolean(),
    /** A drill's waits after each right answer in a row. One more right answer solves it. */
    intervalDays: z.array(integer(1, 365)).check(z.minLength(1), z.maxLength(8)),
    maxDrills: integer(1, MOST_DRILLS),
  }),
};
