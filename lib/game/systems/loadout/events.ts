import * as z from "zod/mini";
import { count } from "../../kernel/schema.ts";

export const loadoutEvents = [
  /** `capped`: some salvage went to the stash unsold. */
  z.object({ type: z.literal("loadout.unpacked"), paid: count, capped: z.boolean() }),
] as const;
