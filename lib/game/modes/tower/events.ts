import * as z from "zod/mini";
import { count } from "../../kernel/schema.ts";

export const towerEvents = [
  z.object({
    type: z.literal("tower.fought"),
    floor: count,
    step: z.enum(["climb", "stay", "fall"]),
    /** The floors below the player afterwards. */
    climbed: count,
  }),
] as const;
