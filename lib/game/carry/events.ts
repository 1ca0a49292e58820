import * as z from "zod/mini";
import { collectionSchema } from "../collection/collection.ts";
import { count } from "../core/schema.ts";
import { pitySchema } from "../shop/state.ts";

const carriedSchema = z.object({
  balance: count,
  /** Beyond the starting cards, which the account has already. */
  cards: collectionSchema,
  pity: pitySchema,
  /** Of all three, in SNS. */
  value: count,
});
export type Carried = z.infer<typeof carriedSchema>;

export const carryEvents = [z.object({ type: z.literal("carry.done"), ...carriedSchema.shape })] as const;
