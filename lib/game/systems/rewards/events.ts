import * as z from "zod/mini";
import { cardIdSchema, raritySchema } from "../../engine/card.ts";
import { LEDGER_REASONS } from "../wallet/reasons.generated.ts";

/** As in the ledger. A receipt from before items had one has neither. */
const cause = { reason: z.optional(z.enum(LEDGER_REASONS)), subject: z.optional(z.string()) };

export const rewardEvents = [
  z.object({
    type: z.literal("card.awarded"),
    cardId: cardIdSchema,
    rarity: raritySchema,
    isNew: z.boolean(),
    ...cause,
  }),
  z.object({ type: z.literal("gear.awarded"), gearId: z.string(), ...cause }),
] as const;
