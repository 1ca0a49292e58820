import * as z from "zod/mini";
import { count, integer } from "../../kernel/schema.ts";

/** The first two strike by themselves, and are the answer to swarms. */
export const PERK_EFFECTS = [
  "orbit",
  "pulse",
  "might",
  "tempo",
  "reach",
  "stride",
  "vigour",
  "plating",
  "focus",
] as const;

export type PerkEffect = (typeof PERK_EFFECTS)[number];

export const footprintFields = { width: integer(1, 100), height: integer(1, 100) };

export const lootKindSchema = z.object({
  itemId: z.string(),
  ...footprintFields,
  value: count,
  weight: count,
  highGrade: z.boolean(),
});

export type LootKind = z.infer<typeof lootKindSchema>;
