import * as z from "zod/mini";
import { localized } from "../../kernel/fields.ts";
import { integer, slug } from "../../kernel/schema.ts";

export const GEAR_SLOTS = ["necklace", "ring", "boots"] as const;

export const gearSchema = z.strictObject({
  id: slug,
  name: localized(40),
  slot: z.enum(GEAR_SLOTS),
  /** Added to the side that the slot faces. */
  bonus: integer(1, 3),
  retired: z.boolean(),
});
export type Gear = z.infer<typeof gearSchema>;
