import * as z from "zod/mini";
import { define } from "../../kernel/definition.ts";
import { count } from "../../kernel/schema.ts";
import { coachSections } from "./config.ts";
import { coachSlice } from "./state.ts";

export const coachDefinition = define({
  sections: coachSections,
  slices: [coachSlice],
  /** `days` is the wait until the drill comes back, and null once it is solved. */
  events: [z.object({ type: z.literal("coach.answered"), right: z.boolean(), days: z.nullable(count) })],
  refusals: ["drill_not_due", "drill_unjudged"],
  parts: ["drills"],
});

declare module "../../kernel/definition.ts" {
  interface Definitions {
    coach: typeof coachDefinition;
  }
}
