import * as z from "zod/mini";
import { count } from "../../kernel/schema.ts";

export const rpgEvents = [
  /** `sns` is what was found. The ledger says how much of it left the purse. */
  z.object({ type: z.literal("rpg.rewarded"), chapter: count, deed: z.string(), sns: count }),
  z.object({ type: z.literal("rpg.reincarnated"), cycle: count }),
] as const;
