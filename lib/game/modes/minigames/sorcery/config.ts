import * as z from "zod/mini";
import { integer } from "../../../kernel/schema.ts";
import { payFields } from "../pay.ts";
import { livesField, roundsFields } from "../rounds.ts";

/** There are six elements, and one on offer is always left over. */
const length = integer(3, 5);

export const sorcerySchema = z.strictObject({
  ...payFields,
  ...roundsFields,
  ...livesField,
  sorceryFirstLength: length,
  sorceryLastLength: length,
});
export type SorcerySettings = z.infer<typeof sorcerySchema>;
