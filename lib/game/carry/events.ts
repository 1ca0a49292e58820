import * as z from "zod/mini";
import { collectionSchema } from "../collection/collection.ts";
import { count } from "../core/schema.ts";
import { pitySchema } from "../shop/state.ts";

const amounts = z.record(z.string(), count);
/** Experience and affinity by card id, and copies by gear id. */
const heroesSchema = z.object({ experience: amounts, affinity: amounts, gear: amounts, skins: z.array(z.string()) });
export type CarriedHeroes = z.infer<typeof heroesSchema>;

const carriedSchema = z.object({
  balance: count,
  /** Beyond the starting cards, which the account has already. */
  cards: collectionSchema,
  pity: pitySchema,
  heroes: heroesSchema,
  /** Of it all, in SNS. */
  value: count,
});
export type Carried = z.infer<typeof carriedSchema>;

export const carryEvents = [z.object({ type: z.literal("carry.done"), ...carriedSchema.shape })] as const;
