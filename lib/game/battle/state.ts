import * as z from "zod/mini";
import { abilitySchema, cardIdSchema, raritySchema } from "../cards/card.ts";
import { count, integer } from "../core/schema.ts";
import { DECK_SIZE } from "../deck/deck.ts";

export const STANCES = ["aggressive", "defensive", "balanced"] as const;
export type Stance = (typeof STANCES)[number];

export const OUTCOMES = ["win", "draw", "loss", "forfeit"] as const;
export type Outcome = (typeof OUTCOMES)[number];

export const ownerSchema = z.literal([0, 1]);
export const cellSchema = integer(0, 8);
export const moveSchema = z.object({ hand: integer(0, DECK_SIZE - 1), cell: cellSchema });

const side = integer(0, 999);
export const pieceSchema = z.object({ stats: z.tuple([side, side, side, side]), ability: z.optional(abilitySchema) });

/** Any words pass, so that a replay outlives the skin that was worn in it. */
const lookSchema = z.record(z.string(), z.nullable(z.string()));

const handSchema = z
  .array(z.object({ cardId: cardIdSchema, rarity: raritySchema, ...pieceSchema.shape, look: z.optional(lookSchema) }))
  .check(z.length(DECK_SIZE));

/** Resolved hands and both sides' moves: enough to replay a battle, whatever later happens to cards or the AI. */
export const replaySchema = z.object({
  rules: z.literal(1),
  hands: z.tuple([handSchema, handSchema]),
  first: ownerSchema,
  moves: z.array(moveSchema),
});

export const resultSchema = z.object({
  outcome: z.enum(OUTCOMES),
  paid: count,
  /** The day's paid battles were used up. */
  capped: z.boolean(),
});

/** The running battle, or the last one. It keeps the pay and the opponent that it began with. */
export const battleSchema = z.object({
  id: count,
  ...replaySchema.shape,
  opponent: z.object({ stance: z.enum(STANCES), mistakePercent: count }),
  pay: z.object({ win: count, draw: count, loss: count }),
  result: z.nullable(resultSchema),
  /** What each of the player's cards gained by it, and what they had before, in the hand's order. */
  experience: z.optional(z.object({ gain: count, before: z.array(count) })),
});
export type Battle = z.infer<typeof battleSchema>;

export const recordSchema = z.object({ wins: count, draws: count, losses: count });

export const PAID_BATTLES_KEY = "battle";
