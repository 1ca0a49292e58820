import * as z from "zod/mini";
import { integer } from "../../../kernel/schema.ts";
import { payFields } from "../pay.ts";

export const flipSchema = z.strictObject({
  ...payFields,
  /** Played in order. Cards of fewer factions look more alike. */
  flipBoards: z
    .array(z.strictObject({ flipMisses: integer(1, 30), flipFactions: integer(1, 8) }))
    .check(z.minLength(1), z.maxLength(6)),
});
export type FlipSettings = z.infer<typeof flipSchema>;
