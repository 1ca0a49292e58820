import * as z from "zod/mini";
import { cardIdSchema, SIDES } from "../../engine/card.ts";
import { count } from "../../kernel/schema.ts";
import { CARE_ACTIONS } from "./config.ts";

/** The sides that gained a point. */
const raised = z.array(z.literal(SIDES));

export const growthEvents = [
  z.object({ type: z.literal("hero.levelled"), cardId: cardIdSchema, level: count, raised }),
  z.object({
    type: z.literal("hero.cared"),
    cardId: cardIdSchema,
    action: z.enum(CARE_ACTIONS),
    affinityGain: count,
    raised,
  }),
] as const;
