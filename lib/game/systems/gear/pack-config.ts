import * as z from "zod/mini";
import { ppm, sns } from "../../kernel/fields.ts";

/** In the order of their bonus, from +1. */
export const GRADES = ["plusOne", "plusTwo", "plusThree"] as const;
export type GearGrade = (typeof GRADES)[number];

export const gearPackSchema = z.strictObject({
  onSale: z.boolean(),
  price: sns(1),
  tenPrice: sns(1),
  rates: z.strictObject({ plusOne: ppm(0), plusTwo: ppm(0), plusThree: ppm(0) }),
});
