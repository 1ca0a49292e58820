import * as z from "zod/mini";
import { define } from "../../kernel/definition.ts";
import { pitySchema } from "../shop/state.ts";
import { carryConfigSchema } from "./config.ts";
import { carryEvents, HOLDINGS } from "./events.ts";
import { carrySlice } from "./pity-log.ts";
import { welcomeSchema } from "./state.ts";

export const carryOverDefinition = define({
  sections: { carry: carryConfigSchema },
  fields: {
    welcome: z.nullable(welcomeSchema),
    /** The counters that came with a guest's game, and so stood before the first draw. */
    carriedPity: pitySchema,
  },
  slices: [carrySlice],
  events: carryEvents,
  refusals: ["carry_closed", "stale_carry"],
  reasons: ["carry"],
  parts: [...HOLDINGS, "needs", "nickname", "avatar", "deck", "savedDecks", "record", "history", "battle"],
});

declare module "../../kernel/definition.ts" {
  interface Definitions {
    carryOver: typeof carryOverDefinition;
  }
}
