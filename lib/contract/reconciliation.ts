import * as z from "zod/mini";
import { ownableSchema } from "./items.ts";
import { pageQuerySchema } from "./paging.ts";

export const reconciliationQuerySchema = z.pick(pageQuerySchema, { before: true });

const mismatchSchema = z.object({
  id: z.string(),
  email: z.string(),
  balance: z.number(),
  /** The sum of the player's entries. */
  ledger: z.number(),
  /** The balance that the game plays with. Null if the state is missing or holds no number there. */
  state: z.nullable(z.number()),
  /** Each thing of which the item ledger and the saved game count different copies. */
  holdings: z.array(z.object({ ...ownableSchema.shape, ledger: z.number(), state: z.number() })),
});
export type Mismatch = z.infer<typeof mismatchSchema>;

export const reconciliationSchema = z.object({
  /** How many players and entries of the SNS ledger this page went through. */
  players: z.int(),
  entries: z.int(),
  items: z.array(mismatchSchema),
  next: z.nullable(z.int()),
});
export type Reconciliation = z.infer<typeof reconciliationSchema>;
