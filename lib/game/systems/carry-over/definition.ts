import * as z from "zod/mini";
import { define } from "../../kernel/definition.ts";
import { pitySchema } from "../shop/state.ts";
import { carryOverConfigSchema } from "./config.ts";
import { carryOverEvents, HOLDINGS } from "./events.ts";
import { carryOverSlice } from "./pity-log.ts";
import { welcomeSchema } from "./state.ts";

export const carryOverDefinition = define({
  sections: { carry: carryOverConfigSchema },
  fields: {
    welcome: z.nullable(welcomeSchema),
    /** The counters that came with a guest's game, and so stood before the first draw. */
    carriedPity: pitySchema,
  },
  slices: [carryOverSlice],
  events: carryOverEvents,
  refusals: ["carry_closed", "stale_carry"],
  reasons: ["carry"],
  parts: [...HOLDINGS, "needs", "nickname", "avatar", "deck", "savedDecks", "record", "history", "battle"],
});

declare module "../../kernel/definition.ts" {
  interface Definitions {
    carryOver: typeof carryOverDefinition;
  }
}
