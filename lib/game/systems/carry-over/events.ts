import * as z from "zod/mini";
import { count } from "../../kernel/schema.ts";
import { battleModeSchema, OUTCOMES, replaySchema, rivalSchema } from "../battle/state.ts";
import { collectionSchema } from "../collection/collection.ts";
import { pitySchema } from "../shop/state.ts";
import { LEDGER_REASONS } from "../wallet/reasons.generated.ts";
import { PARTS } from "./parts.generated.ts";

/** What a guest owns outright. Every other part is progress. */
export const HOLDINGS = ["sns", "cards", "pity", "experience", "affinity", "gear", "skins"] as const;

/** A part of a guest's game, as the preview names it. */
export type Part = (typeof PARTS)[number];

/** Why a part stays behind. */
export const REASONS = ["allowance", "gift", "rank", "unfinished", "occupied", "needsCard", "unknown"] as const;
export type Reason = (typeof REASONS)[number];

const amounts = z.record(z.string(), count);
const partSchema = z.enum(PARTS);

const carriedSchema = z.object({
  /** The guest's SNS that came, before the welcome gift and `paidTwice` are taken off. */
  balance: count,
  /** Beyond the starting cards, which the account has already. */
  cards: collectionSchema,
  /** What each counter gained. */
  pity: pitySchema,
  /** Experience and affinity by card id, and copies by gear id. */
  heroes: z.object({ experience: amounts, affinity: amounts, gear: amounts, skins: z.array(z.string()) }),
  /** Of the holdings, in SNS. */
  value: count,
  /** The most that the progress could pay. It shares the allowance with `value`. */
  progressValue: count,
  brought: z.partialRecord(partSchema, count),
  left: z.array(z.object({ part: partSchema, why: z.enum(REASONS), count })),
  /** The cards of this config among what was left. */
  leftCards: collectionSchema,
  /** The SNS of the welcome gift that both games had. */
  gift: count,
  /** Rewards that both games had taken, and that the guest's game gave back. */
  paidTwice: z.array(
    z.object({ reason: z.enum(LEDGER_REASONS), sns: count, cards: count, gear: count, items: z.optional(count) }),
  ),
  /** The SNS that the two games lacked to give back the second welcome gift and `paidTwice`. */
  shortfall: count,
});
export type CarryOverReport = z.infer<typeof carriedSchema>;

/** A battle of a guest's history. */
export const guestBattleSchema = z.object({
  at: count,
  mode: battleModeSchema,
  rival: rivalSchema,
  outcome: z.enum(OUTCOMES),
  paid: count,
  replay: replaySchema,
});
export type GuestBattle = z.infer<typeof guestBattleSchema>;

export const carryOverEvents = [
  z.object({ type: z.literal("carry.battle"), ...guestBattleSchema.shape }),
  z.object({ type: z.literal("carry.done"), ...carriedSchema.shape }),
] as const;
