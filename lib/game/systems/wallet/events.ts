import * as z from "zod/mini";
import { count } from "../../kernel/schema.ts";

export const LEDGER_REASONS = [
  "welcome",
  "pull",
  "battle",
  "grant",
  "takeBack",
  "mail",
  "carry",
  "care",
  "gearPack",
  "skin",
  "dismantle",
  "fusion",
  "patrol",
  "mission",
  "attendance",
  "puzzle",
  "story",
  "raid",
  "operationStake",
  "operationRecovery",
  "operationBoss",
  "tower",
  "expedition",
  "rpg",
  "minigame",
  "slot",
  "relicRun",
  "supplies",
  "lootSale",
  "season",
] as const;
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
