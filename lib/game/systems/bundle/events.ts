import * as z from "zod/mini";
import { cardIdSchema, raritySchema } from "../../engine/card.ts";
import { count } from "../../kernel/schema.ts";
import { LEDGER_REASONS } from "../wallet/reasons.generated.ts";
import { bundleSchema } from "./bundle.ts";

export const TRANSFER_REASONS = ["grant", "takeBack", "mail"] as const;

/** The cause is as in the ledger, and an old receipt has none. `count` is left out for a single copy. */
const award = { reason: z.optional(z.enum(LEDGER_REASONS)), subject: z.optional(z.string()), count: z.optional(count) };

export const bundleEvents = [
  z.object({
    type: z.literal("card.awarded"),
    cardId: cardIdSchema,
    rarity: raritySchema,
    isNew: z.boolean(),
    ...award,
  }),
  z.object({ type: z.literal("gear.awarded"), gearId: z.string(), ...award }),
  z.object({ type: z.literal("skin.awarded"), skinId: z.string(), ...award }),
  z.object({ type: z.literal("item.awarded"), itemId: z.string(), ...award }),
  /** What really changed hands, which for a take-back may be less than was asked. */
  z.object({ type: z.literal("goods.moved"), reason: z.enum(TRANSFER_REASONS), goods: bundleSchema }),
] as const;
