import * as z from "zod/mini";
import { rival } from "../../engine/board.ts";
import { isLegal } from "../../engine/position.ts";
import { type Draft, rule } from "../../kernel/command.ts";
import { isRefusal, type Refusal, refuse } from "../../kernel/refusal.ts";
import { type BattleSetup, beginBattle } from "../../systems/battle/flow.ts";
import { answeringHand, deckHand } from "../../systems/battle/hands.ts";
import { styleOfLevel } from "../../systems/battle/levels.ts";
import { levelSchema, ownerSchema } from "../../systems/battle/state.ts";
import { bareReplaySchema, isPlayedOut, upTo } from "../../systems/review/replay.ts";

/** The level is all that sets practice opponents apart: their cards are as strong as the player's. */
const EQUAL_POWER_PERCENT = 100;

function beginPractice(
  draft: Draft,
  level: number,
  deal: Pick<BattleSetup, "hands" | "first" | "moves" | "presetMoves">,
): Refusal | undefined {
  const opponent = styleOfLevel(draft.config, level);
  return beginBattle(draft, { mode: "practice", opponent, rival: { kind: "computer", level }, ...deal });
}

export default {
  /**
   * Deals a practice battle. `first` is 0 for the player and 1 for the AI. Alternatively `from` sets up a position,
   * with any cards of sides 0 to 999.
   */
  "practice.start": rule({
    /** `from` is a battle so far, with any cards, since nothing is at stake. Without it the player's deck is dealt. */
    schema: z.strictObject({
      type: z.literal("practice.start"),
      level: levelSchema,
      first: z.optional(ownerSchema),
      from: z.optional(bareReplaySchema),
    }),
    thinks: true,
    run(draft, { level, first, from }) {
      if (from) {
        if (first !== undefined) return refuse("invalid_request", { field: "first" });
        if (!isLegal(from) || isPlayedOut(from)) return refuse("practice_unplayable");
        // The battle adds to its moves, and a command may be run more than once while the AI thinks.
        return beginPractice(draft, level, { ...from, moves: [...from.moves], presetMoves: from.moves.length });
      }
      const hand = deckHand(draft.state, draft.config);
      if (isRefusal(hand)) return hand;
      const answer = answeringHand(draft.config, hand, EQUAL_POWER_PERCENT, draft.random("opponent"));
      return beginPractice(draft, level, { hands: [hand, answer], first });
    },
  }),
  // A battle that was set up from a position starts there again. Any other swaps the start.
  /** Deals the last practice battle again. */
  "practice.rematch": rule({
    schema: z.strictObject({ type: z.literal("practice.rematch") }),
    thinks: true,
    run(draft) {
      const last = draft.state.battle;
      if (last?.mode !== "practice" || !last.rival.level) return refuse("no_battle");
      const { hands, first, presetMoves } = last;
      const deal =
        presetMoves === undefined ? { hands, first: rival(first) } : { ...upTo(last, presetMoves), presetMoves };
      return beginPractice(draft, last.rival.level, deal);
    },
  }),
};
