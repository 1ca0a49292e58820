import * as z from "zod/mini";
import { integer } from "../../../kernel/schema.ts";
import { payFields } from "../pay.ts";
import { livesField, roundsFields } from "../rounds.ts";

const guards = integer(1, 6);

export const heistSchema = z.strictObject({
  ...payFields,
  ...roundsFields,
  ...livesField,
  heistFirstGuards: guards,
  heistLastGuards: guards,
  heistSight: integer(1, 4),
  heistWalls: integer(0, 14),
  heistForecasts: integer(0, 12),
});
export type HeistSettings = z.infer<typeof heistSchema>;
