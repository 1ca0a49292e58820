import * as z from "zod/mini";
import { DECK_SIZE } from "../../engine/card.ts";
import { rulesetSchema } from "../../engine/ruleset.ts";
import { styleSchema } from "../../engine/style.ts";
import { count, integer } from "../../kernel/schema.ts";
import { secretSlice, slice } from "../../kernel/slice.ts";
import { dealtCardSchema, levelSchema, OUTCOMES, ownerSchema } from "../../systems/battle/state.ts";
import { cardSchema } from "../../systems/cards/config.ts";
import { formatSchema, traitSchema } from "../../systems/formats/config.ts";
import { DRAFT_BATTLES, winPointsSchema } from "./config.ts";

export const OFFER_SIZE = 3;

/** A card as it was printed and priced when the day was dealt. */
const offeredSchema = z.object({
  ...z.pick(cardSchema, { id: true, element: true, rarity: true, level: true, stats: true, ability: true }).shape,
  cost: integer(1, 99),
});
export type OfferedCard = z.infer<typeof offeredSchema>;

/** What the player is told from the start. */
const termsSchema = z.object({
  format: formatSchema,
  /** Those that the offers allow. */
  traits: z.array(traitSchema),
  /** Every offer has a card that costs no more than this. */
  reserve: count,
  winPoints: winPointsSchema,
});
export type DraftTerms = z.infer<typeof termsSchema>;

const draftRivalSchema = z.object({
  hand: z.array(dealtCardSchema).check(z.length(DECK_SIZE)),
  level: levelSchema,
  style: styleSchema,
  first: ownerSchema,
  ruleset: z.optional(rulesetSchema),
});
export type DraftRival = z.infer<typeof draftRivalSchema>;

/** A day's draft. It needs no config, so nothing that staff publish changes it. */
export const draftDealSchema = z.object({
  terms: termsSchema,
  offers: z.array(z.array(offeredSchema).check(z.length(OFFER_SIZE))).check(z.length(DECK_SIZE)),
  rivals: z.array(draftRivalSchema).check(z.length(DRAFT_BATTLES)),
  /** Of the AI's replies in scored tries. */
  seed: z.string(),
});
export type DraftDeal = z.infer<typeof draftDealSchema>;

const draftTrySchema = z.object({
  id: count,
  day: z.int(),
  startedAt: z.int(),
  scored: z.boolean(),
  winPay: count,
  terms: termsSchema,
  picks: z.array(offeredSchema).check(z.maxLength(DECK_SIZE)),
  /** What comes next: an offer and, once the deck is full, a rival. With neither, the try is over. */
  offer: z.optional(z.array(offeredSchema).check(z.length(OFFER_SIZE))),
  rival: z.optional(draftRivalSchema),
  /** The latest that it dealt. */
  battleId: z.optional(count),
  results: z
    .array(z.object({ battleId: count, outcome: z.enum(OUTCOMES), points: count }))
    .check(z.maxLength(DRAFT_BATTLES)),
});
export type DraftTry = z.infer<typeof draftTrySchema>;

const progressSchema = z.object({
  /** The try under way, or the last one. */
  latest: z.optional(draftTrySchema),
  /** While that is a scored one with more to play: when its time runs out. `aidClosedBy` reads this. */
  scoredUntil: z.optional(z.int()),
  /** Of the last two scored tries, the latest first. */
  scores: z.array(z.object({ day: z.int(), points: count })).check(z.maxLength(2)),
});
export type DraftProgress = z.infer<typeof progressSchema>;

export const dailyDraftSlice = slice("dailyDraft", progressSchema, () => ({ scores: [] }));

/** Empty between tries. */
export const draftSecrets = secretSlice("dailyDraft", z.object({ deal: z.optional(draftDealSchema) }), () => ({}));
