import * as z from "zod/mini";
import { DECK_SIZE, ELEMENTS } from "../../engine/card.ts";
import { MAX_TRAIT_EFFECTS, rulesetSchema, TRAIT_EFFECTS } from "../../engine/ruleset.ts";
import { kind, localized } from "../../kernel/fields.ts";
import { integer, slug } from "../../kernel/schema.ts";
import { cardReference } from "../cards/config.ts";

/** A field that names a format. */
export const formatReference = kind("format", slug);

/** What the cards of one faction gain when a deck holds enough of them. */
export const traitSchema = z.strictObject({
  id: slug,
  name: localized(30),
  element: z.enum(ELEMENTS),
  effects: z
    .array(
      z.strictObject({
        effect: z.enum(TRAIT_EFFECTS),
        /** An ability or a special rule ignores it. */
        amount: integer(1, 9),
        /** Which of the faction's cards in the deck: all, or the one that is highest or lowest in level. */
        holder: z.enum(["all", "highest", "lowest"]),
      }),
    )
    .check(z.minLength(1), z.maxLength(MAX_TRAIT_EFFECTS)),
  retired: z.boolean(),
});
export type Trait = z.infer<typeof traitSchema>;

export const formatSchema = z.strictObject({
  id: slug,
  name: localized(30),
  /** Otherwise it is offered only in its weeks, or where a mode names it. */
  alwaysOpen: z.boolean(),
  /** Otherwise cards play as printed, without editions, growth or gear. */
  growthCounts: z.boolean(),
  /** The most that a deck may cost. Without one, costs do not count. */
  costCap: z.nullable(integer(DECK_SIZE, 500)),
  /** Added to the cap of a deck that has no trait. */
  noTraitAllowance: integer(0, 100),
  /** How many cards of one faction give those cards its trait. */
  traitFrom: integer(3, DECK_SIZE),
  traitIds: z.array(kind("trait", slug)).check(z.maxLength(ELEMENTS.length)),
  special: rulesetSchema.shape.special,
  /** How many squares get a faction. */
  tiles: integer(0, 9),
  tieBreak: rulesetSchema.shape.tieBreak,
  retired: z.boolean(),
});

/** A deck rule that one encounter adds to its format, so that the player keeps one deck for all of that format. */
export const traitRuleSchema = z.strictObject({
  /** The deck must have this faction's trait. */
  requiredTrait: z.optional(z.enum(ELEMENTS)),
});
export type TraitRule = z.infer<typeof traitRuleSchema>;
export type Format = z.infer<typeof formatSchema> & TraitRule;

export const formatsSections = {
  formats: z.array(formatSchema).check(z.maxLength(50)),
  traits: z.array(traitSchema).check(z.maxLength(200)),
  cardCosts: z.array(z.strictObject({ id: cardReference, cost: integer(1, 99) })).check(z.maxLength(1000)),
  /** Each takes a week in turn, from Monday. */
  weeklyFormats: z.strictObject({ formatIds: z.array(formatReference).check(z.maxLength(52)) }),
};
