import * as z from "zod/mini";
import { integer } from "../../../kernel/schema.ts";
import { payFields } from "../pay.ts";

const milliseconds = integer(150, 5000);

export const tapSchema = z.strictObject({
  ...payFields,
  tapSeconds: integer(5, 60),
  tapFirstGapMs: milliseconds,
  tapLastGapMs: milliseconds,
  tapFirstStayMs: milliseconds,
  tapLastStayMs: milliseconds,
  tapGoldPercent: integer(0, 50),
  tapTrapPercent: integer(0, 50),
});
export type TapSettings = z.infer<typeof tapSchema>;
