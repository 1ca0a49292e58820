import * as z from "zod/mini";
import { count } from "../../kernel/schema.ts";

export const chanceRollSchema = z.object({
  nonce: count,
  chanceId: z.string(),
  tier: z.string(),
  result: z.string(),
  tableHash: z.string(),
  seedHash: z.string(),
});

export const fairnessEvents = [z.extend(chanceRollSchema, { type: z.literal("chance.rolled") })] as const;
