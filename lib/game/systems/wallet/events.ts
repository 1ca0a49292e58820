import * as z from "zod/mini";
import { count } from "../../kernel/schema.ts";
import { LEDGER_REASONS } from "./reasons.generated.ts";

export type LedgerReason = (typeof LEDGER_REASONS)[number];

export const walletEvents = [
  z.object({
    type: z.literal("ledger"),
    amount: z.int(),
    /** The balance after this entry. */
    balance: count,
    reason: z.enum(LEDGER_REASONS),
    /** What the reason refers to, such as a pack or a battle. */
    subject: z.string(),
  }),
] as const;
