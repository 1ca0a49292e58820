import * as z from "zod/mini";
import { sns } from "../../kernel/fields.ts";
import { integer } from "../../kernel/schema.ts";
import { levelSchema } from "./state.ts";

export const battleConfigSchema = z.strictObject({
  pay: z.strictObject({ win: sns(0), draw: sns(0), loss: sns(0) }),
  /** Only battles that pay nothing may go without a cap. */
  paidPerDay: z.nullable(integer(0, 10_000)),
  /** A player is on the step with the highest `fromWins` that they have reached. */
  opponents: z
    .array(
      z.strictObject({
        fromWins: integer(0, 1_000_000),
        /** The AI's cards against the player's, by power. */
        powerPercent: integer(50, 200),
        /** The strongest AI level that such a player meets, whatever their rating. */
        topLevel: levelSchema,
      }),
    )
    .check(z.minLength(1), z.maxLength(20)),
});
