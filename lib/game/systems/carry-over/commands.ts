import * as z from "zod/mini";
import { rule } from "../../kernel/command.ts";
import { isRefusal, refuse } from "../../kernel/refusal.ts";
import { count } from "../../kernel/schema.ts";
import { guestHistorySchema } from "./battles.ts";
import { carryGuest } from "./carry.ts";
import { guestGameSchema } from "./guest.ts";
import { logPity } from "./pity-log.ts";

export const rules = {
  "carry.guest": rule({
    /** `value` is that of the holdings that the preview showed. */
    schema: z.strictObject({
      type: z.literal("carry.guest"),
      guest: guestGameSchema,
      history: z.optional(guestHistorySchema),
      value: z.optional(count),
    }),
    run(draft, { value, ...save }) {
      const carried = carryGuest(draft, save);
      if (isRefusal(carried)) return carried;
      if (value !== undefined && value !== carried.value) return refuse("stale_carry");
      logPity(draft, carried.pity);
      draft.events.push({ type: "carry.done", ...carried });
    },
  }),
};
