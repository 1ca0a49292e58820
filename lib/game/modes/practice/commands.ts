import * as z from "zod/mini";
import { rival } from "../../engine/board.ts";
import { isLegal } from "../../engine/position.ts";
import { type Draft, rule } from "../../kernel/command.ts";
import { isRefusal, type Refusal, refuse } from "../../kernel/refusal.ts";
import { slug } from "../../kernel/schema.ts";
import { type BattleSetup, beginBattle } from "../../systems/battle/flow.ts";
import { answeringHand, formatHand } from "../../systems/battle/hands.ts";
import { styleOfLevel } from "../../systems/battle/levels.ts";
import { levelSchema, ownerSchema } from "../../systems/battle/state.ts";
import type { Fighter } from "../../systems/cards/catalogue.ts";
import type { Format } from "../../systems/formats/config.ts";
import { tallyDeck } from "../../systems/formats/costs.ts";
import { dealRuleset, printedHand, withFormat } from "../../systems/formats/deal.ts";
import { findFormat } from "../../systems/formats/offer.ts";
import { aidClosedIn } from "../../systems/review/aid.ts";
import { bareReplaySchema, isPlayedOut, upTo } from "../../systems/review/replay.ts";

/** The level is all that sets practice opponents apart: their cards are as strong as the player's. */
const EQUAL_POWER_PERCENT = 100;
/** How many hands are tried for one that fits the cap. */
const DEALS = 30;

const idsOf = (hand: Fighter[]): number[] => hand.map(({ cardId }) => cardId);

/** The first answer that fits the format, or else the cheapest. */
function practiceAnswer({ config, random }: Draft, format: Format, hand: Fighter[]): Fighter[] {
  const against = format.growthCounts ? hand : printedHand(config, format, idsOf(hand));
  const stream = random("opponent");
  let best = { cost: Infinity, answer: hand };
  for (let deal = 0; deal < DEALS; deal++) {
    const answer = answeringHand(config, against, EQUAL_POWER_PERCENT, stream);
    const { cost, fits } = tallyDeck(config, format, idsOf(answer));
    if (fits || cost < best.cost) best = { cost, answer };
    if (fits) break;
  }
  return withFormat(config, format, best.answer);
}

function beginPractice(
  draft: Draft,
  level: number,
  deal: Pick<BattleSetup, "hands" | "first" | "moves" | "presetMoves" | "ruleset">,
): Refusal | undefined {
  // From a chosen position, the strongest opponent's answer is the solver's.
  const closure = deal.presetMoves !== undefined && aidClosedIn(draft);
  if (closure) return refuse(closure);
  const opponent = styleOfLevel(draft.config, level);
  return beginBattle(draft, { mode: "practice", opponent, rival: { kind: "computer", level }, ...deal });
}

export default {
  /**
   * Deals a practice battle. `first` is 0 for the player and 1 for the AI. `format` is any of the config's, on offer
   * or not. Alternatively `from` sets up a position, with any cards of sides 0 to 999 and its own `ruleset`.
   */
  "practice.start": rule({
    /** `from` is a battle so far, with any cards, since nothing is at stake. Without it the player's deck is dealt. */
    schema: z.strictObject({
      type: z.literal("practice.start"),
      level: levelSchema,
      first: z.optional(ownerSchema),
      format: z.optional(slug),
      from: z.optional(bareReplaySchema),
    }),
    thinks: true,
    run(draft, { level, first, format: formatId, from }) {
      if (from) {
        if (first !== undefined) return refuse("invalid_request", { field: "first" });
        if (formatId !== undefined) return refuse("invalid_request", { field: "format" });
        if (!isLegal(from) || isPlayedOut(from)) return refuse("practice_unplayable");
        // The battle adds to its moves, and a command may be run more than once while the AI thinks.
        return beginPractice(draft, level, { ...from, moves: [...from.moves], presetMoves: from.moves.length });
      }
      const format = findFormat(draft.config, formatId);
      if (!format) return refuse("format_closed", { format: String(formatId) });
      const hand = formatHand(draft.state, draft.config, format);
      if (isRefusal(hand)) return hand;
      const hands: BattleSetup["hands"] = [hand, practiceAnswer(draft, format, hand)];
      const ruleset = dealRuleset(format, hands, draft.random("tiles"));
      return beginPractice(draft, level, { hands, first, ...(ruleset && { ruleset }) });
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
      const { first, presetMoves } = last;
      const deal =
        presetMoves === undefined
          ? { ...upTo(last, 0), first: rival(first) }
          : { ...upTo(last, presetMoves), presetMoves };
      return beginPractice(draft, last.rival.level, deal);
    },
  }),
};
