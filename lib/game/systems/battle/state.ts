import * as z from "zod/mini";
import { abilitySchema, cardIdSchema, DECK_SIZE, ELEMENTS, raritySchema } from "../../engine/card.ts";
import { cardTraitSchema, rulesetSchema } from "../../engine/ruleset.ts";
import { styleSchema } from "../../engine/style.ts";
import { count, integer, slug } from "../../kernel/schema.ts";
import { nicknameSchema } from "../profile/state.ts";
import { BATTLE_MODES } from "./modes.generated.ts";

export const OUTCOMES = ["win", "draw", "loss", "forfeit"] as const;
export type Outcome = (typeof OUTCOMES)[number];

/** What a battle is fought for. */
export type BattleMode = (typeof BATTLE_MODES)[number];
export const battleModeSchema = z.enum(BATTLE_MODES);

/** Nothing is won or lost in such a battle, and no goal counts it. */
export function isExercise(mode: string): boolean {
  return mode === "practice" || mode === "lessons";
}

export const LEVEL_COUNT = 5;
export const levelSchema = integer(1, LEVEL_COUNT);

export const ownerSchema = z.literal([0, 1]);
export const cellSchema = integer(0, 8);
export const moveSchema = z.object({ hand: integer(0, DECK_SIZE - 1), cell: cellSchema });

const side = integer(0, 999);
const sides = z.tuple([side, side, side, side]);
export const pieceSchema = z.object({ stats: sides, ability: z.optional(abilitySchema), printed: z.optional(sides) });

/** A card as it was dealt, without its skin. */
export const dealtCardSchema = z.object({
  cardId: cardIdSchema,
  rarity: raritySchema,
  ...pieceSchema.shape,
  element: z.optional(z.enum(ELEMENTS)),
  trait: z.optional(cardTraitSchema),
});

/** Any words pass, so that a replay outlives the skin that was worn in it. */
const lookSchema = z.record(z.string(), z.nullable(z.string()));

const handSchema = z
  .array(z.object({ ...dealtCardSchema.shape, look: z.optional(lookSchema) }))
  .check(z.length(DECK_SIZE));

/** Resolved hands and both sides' moves: enough to replay a battle, whatever later happens to cards or the AI. */
export const replaySchema = z.object({
  rules: z.literal(1),
  hands: z.tuple([handSchema, handSchema]),
  first: ownerSchema,
  moves: z.array(moveSchema),
  /** None in Classic. */
  ruleset: z.optional(rulesetSchema),
  /** How the AI played. None in a live battle, or in one that an earlier release recorded. */
  opponent: z.optional(styleSchema),
  /** For a battle that was set up from a position: how many of `moves` came with it. */
  presetMoves: z.optional(integer(0, 8)),
  /** The places in `moves` of those that AUTO played. A replay without the list is a live or an older one. */
  autoMoves: z.optional(z.array(cellSchema).check(z.maxLength(DECK_SIZE))),
});

export type BattleReplay = z.infer<typeof replaySchema>;

/** Who the other side is: a computer, another player's deck played by the AI, or a person. */
export const rivalSchema = z.object({
  kind: z.enum(["computer", "deck", "person"]),
  nickname: z.optional(nicknameSchema),
  /** Stored in place of the nickname of a deck's owner, which the server looks up for each answer. */
  nameId: z.optional(z.string()),
  /** Which of the config's `rivals` a computer is. */
  rivalId: z.optional(slug),
  rating: z.optional(z.int()),
  level: z.optional(levelSchema),
  /** The player chose to meet this ranked rival again, so the battle is unrated. */
  rematch: z.optional(z.boolean()),
  /** The person had no account. */
  guest: z.optional(z.boolean()),
  /** A live battle's hands were dealt, so neither is a player's deck. */
  dealt: z.optional(z.boolean()),
});
export type Rival = z.infer<typeof rivalSchema>;

/** The player's rating after a battle, and how far that battle moved it. */
export const ratedSchema = z.object({ rating: z.int(), change: z.int() });
export type Rated = z.infer<typeof ratedSchema>;

export const resultSchema = z.object({
  outcome: z.enum(OUTCOMES),
  paid: count,
  /** The day's paid battles were used up. */
  capped: z.boolean(),
  rated: z.optional(ratedSchema),
});

/** The running battle, or the last one. It keeps the pay and the opponent that it began with. */
export const battleSchema = z.object({
  id: count,
  ...replaySchema.shape,
  mode: battleModeSchema,
  opponent: styleSchema,
  rival: rivalSchema,
  pay: z.object({ win: count, draw: count, loss: count }),
  result: z.nullable(resultSchema),
  /** What each of the player's cards gained by it, and what they had before, in the hand's order. */
  experience: z.optional(z.object({ gain: count, before: z.array(count) })),
});
export type Battle = z.infer<typeof battleSchema>;

/** What the history keeps of a battle. */
export function keptReplay({
  mode,
  rules,
  hands,
  first,
  moves,
  ruleset,
  opponent,
  presetMoves = 0,
  autoMoves = [],
}: Battle): BattleReplay {
  return {
    ...{ rules, hands, first, moves, opponent, autoMoves },
    ...(ruleset && { ruleset }),
    ...(isExercise(mode) && { presetMoves }),
  };
}

export const recordSchema = z.object({ wins: count, draws: count, losses: count });

export const PAID_BATTLES_KEY = "battle";
