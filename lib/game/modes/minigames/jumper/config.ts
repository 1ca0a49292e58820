import * as z from "zod/mini";
import { integer } from "../../../kernel/schema.ts";
import { payFields } from "../pay.ts";
import { livesField } from "../rounds.ts";

/** Any slower, and a wide obstacle takes nearly as long to pass as a jump lasts. Any faster, and it is seen too late. */
const speed = integer(9, 18);
const restMs = integer(200, 3000);

export const jumperSchema = z.strictObject({
  ...payFields,
  jumperSeconds: integer(15, 180),
  ...livesField,
  jumperFirstSpeed: speed,
  jumperLastSpeed: speed,
  jumperFirstRestMs: restMs,
  jumperLastRestMs: restMs,
});
export type JumperSettings = z.infer<typeof jumperSchema>;
