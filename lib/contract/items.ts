import * as z from "zod/mini";
import { cardIdSchema, raritySchema } from "../game/engine/card.ts";
import { LEDGER_REASONS } from "../game/systems/wallet/reasons.generated.ts";
import { pageQuerySchema } from "./paging.ts";

/** An `item` belongs to the loadout. */
const ITEM_KINDS = ["card", "gear", "skin", "item"] as const;
export type ItemKind = (typeof ITEM_KINDS)[number];

/** An `opening` entry is what was held when the ledger began, or the sum of the entries that retention has folded. */
const ITEM_REASONS = [...LEDGER_REASONS, "opening", "operation", "crafting", "upgrade", "discard", "other"] as const;
export type ItemReason = (typeof ITEM_REASONS)[number];

/** Something of which a player can hold copies. */
export const ownableSchema = z.object({
  kind: z.enum(ITEM_KINDS),
  /** The id of what is no card. */
  itemId: z.nullable(z.string()),
  cardId: z.nullable(z.int()),
  rarity: z.nullable(raritySchema),
  /** Of a loadout item. */
  level: z.nullable(z.int()),
});
export type Ownable = z.infer<typeof ownableSchema>;

export const itemLineSchema = z.object({
  id: z.int(),
  at: z.int(),
  ...ownableSchema.shape,
  change: z.int(),
  /** The copies in this rarity or at this level, after the entry. */
  held: z.int(),
  reason: z.enum(ITEM_REASONS),
  /** Which pack, mail, fusion, fight or operation. docs/develop/api.md lists the forms. */
  subject: z.string(),
});
export type ItemLine = z.infer<typeof itemLineSchema>;

export const itemQuerySchema = z.object({
  ...pageQuerySchema.shape,
  cardId: z.optional(z.pipe(z.coerce.number(), cardIdSchema)),
});
export type ItemQuery = z.infer<typeof itemQuerySchema>;
