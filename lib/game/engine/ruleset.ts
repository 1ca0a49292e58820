import * as z from "zod/mini";
import { integer, slug } from "../kernel/schema.ts";
import { ELEMENTS } from "./card.ts";

// Review links hold places in these lists, so they may only grow at the end.
export const SPECIAL_RULES = ["same", "plus", "fallenAce"] as const;
export type SpecialRuleName = (typeof SPECIAL_RULES)[number];

/** At 5-5, `edges` gives the win to whoever holds more edge squares and then, as `hand` does, has a card left. */
export const TIE_BREAKS = ["draw", "edges", "hand"] as const;

/** What a trait can do for a card. The last ones give it an ability, or let it play with a special rule. */
export const TRAIT_EFFECTS = [
  ...(["defence", "attack", "onEdge", "inCorner", "inCentre", "weakestSide", "strongestSides", "allSides"] as const),
  ...(["WALL", "IMMUNITY", "PIERCE", "COUNTER"] as const),
  ...SPECIAL_RULES,
] as const;
export type TraitEffect = (typeof TRAIT_EFFECTS)[number];

export const MAX_TRAIT_EFFECTS = 3;
export const cardTraitSchema = z
  .array(z.object({ effect: z.enum(TRAIT_EFFECTS), amount: integer(1, 9) }))
  .check(z.maxLength(MAX_TRAIT_EFFECTS));
export type CardTrait = z.infer<typeof cardTraitSchema>;

/** The part of a format that a battle keeps. The rest of it is in the cards that were dealt. */
export const rulesetSchema = z.object({
  formatId: slug,
  special: z.array(z.enum(SPECIAL_RULES)).check(z.maxLength(SPECIAL_RULES.length)),
  tiles: z.array(z.object({ cell: integer(0, 8), element: z.enum(ELEMENTS) })).check(z.maxLength(9)),
  tieBreak: z.enum(TIE_BREAKS),
});
export type Ruleset = z.infer<typeof rulesetSchema>;

/** The rules of a battle that has no ruleset. */
export const CLASSIC: Ruleset = { formatId: "classic", special: [], tiles: [], tieBreak: "draw" };
