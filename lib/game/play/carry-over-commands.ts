import * as z from "zod/mini";
import { rule } from "../kernel/command.ts";
import { isRefusal, refuse } from "../kernel/refusal.ts";
import { count } from "../kernel/schema.ts";
import { guestHistorySchema } from "../systems/carry-over/battles.ts";
import { guestGameSchema } from "../systems/carry-over/guest.ts";
import { logPity } from "../systems/carry-over/pity-log.ts";
import { carryOverGuest } from "./carry-over.ts";

export default {
  /**
   * Brings a guest's game into an account. `history` has past battles, and `value` is the previewed worth of its SNS,
   * cards, pity, growth, gear and skins.
   */
  "carry.guest": rule({
    schema: z.strictObject({
      type: z.literal("carry.guest"),
      guest: guestGameSchema,
      history: z.optional(guestHistorySchema),
      value: z.optional(count),
    }),
    run(draft, { value, ...save }) {
      const carried = carryOverGuest(draft, save);
      if (isRefusal(carried)) return carried;
      if (value !== undefined && value !== carried.value) return refuse("stale_carry");
      logPity(draft, carried.pity);
      draft.events.push({ type: "carry.done", ...carried });
    },
  }),
};
