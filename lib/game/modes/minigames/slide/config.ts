import * as z from "zod/mini";
import { integer } from "../../../kernel/schema.ts";
import { payFields } from "../pay.ts";
import { roundsFields } from "../rounds.ts";

/** Under 8 a picture could be nearly solved. Over 18 there are too few scrambles to find one quickly. */
const distance = integer(8, 18);

export const slideSchema = z.strictObject({
  ...payFields,
  ...roundsFields,
  slideFirstDistance: distance,
  slideLastDistance: distance,
});
export type SlideSettings = z.infer<typeof slideSchema>;
