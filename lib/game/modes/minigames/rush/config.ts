import * as z from "zod/mini";
import { integer } from "../../../kernel/schema.ts";
import { payFields } from "../pay.ts";

const rows = integer(1, 4);

export const rushSchema = z.strictObject({
  ...payFields,
  rushCalls: integer(1, 40),
  rushCallSeconds: integer(1, 10),
  rushFirstRows: rows,
  rushLastRows: rows,
});
export type RushSettings = z.infer<typeof rushSchema>;
