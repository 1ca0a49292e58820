import * as z from "zod/mini";
import { play, positionAfter } from "../../engine/position.ts";
import { type Draft, rule } from "../../kernel/command.ts";
import { isRefusal, refuse } from "../../kernel/refusal.ts";
import { integer } from "../../kernel/schema.ts";
import { moveSchema } from "../../systems/battle/state.ts";
import { countToday, dayOf, usedToday } from "../../systems/wallet/daily.ts";
import { transact } from "../../systems/wallet/wallet.ts";
import { puzzleFormatOf } from "./format.ts";
import { puzzleOf, sameMove } from "./make.ts";
import { daySchema, keepRecord, MOST_COUNTED, PAID_KEY, puzzleSlice, recordOf } from "./state.ts";
import { MOST_DEALS } from "./themed/find.ts";
import { openTheme, rateAttempt } from "./themed/rate.ts";
import { ticketSeed } from "./themed/state.ts";
import { THEME_CHOICES } from "./themed/themes.ts";

function oneMore(count: number): number {
  return Math.min(count + 1, MOST_COUNTED);
}

/** Nothing on a day that a clock went back to from one that was paid. */
function pay(draft: Draft, day: number): number {
  if (usedToday(draft.state.daily, PAID_KEY, draft) > 0) return 0;
  const { reward } = draft.config.puzzle;
  countToday(draft, PAID_KEY, 1);
  transact(draft, reward, "puzzle", String(day));
  return reward;
}

export default {
  /** Answers the puzzle of the host's `day`, counted from 1970-01-01. `formatKey` names its format's rules, if it has any. */
  "puzzle.answer": rule({
    /** `day` and `formatKey` are those of the puzzle that the player saw. */
    schema: z.strictObject({
      type: z.literal("puzzle.answer"),
      day: daySchema,
      formatKey: z.optional(z.string().check(z.maxLength(64))),
      ...moveSchema.shape,
    }),
    thinks: true,
    run(draft, { day, formatKey, hand, cell }) {
      if (!draft.config.puzzle.open) return refuse("feature_off");
      const puzzleFormat = puzzleFormatOf(draft.config);
      if (day !== dayOf(draft)) return refuse("puzzle_not_today");
      if (formatKey !== puzzleFormat?.key) return refuse("puzzle_changed");
      const progress = puzzleSlice.edit(draft);
      const before = recordOf(progress, day);
      if (before.streak > 0) return refuse("puzzle_solved");
      const puzzle = puzzleOf(day, puzzleFormat);
      if (isRefusal(puzzle)) return puzzle;
      const played = play(positionAfter(puzzle.setup), { hand, cell });
      if (isRefusal(played)) return played;

      const solved = sameMove(played.move, puzzle.answer);
      const streak = solved ? oneMore(recordOf(progress, day - 1).streak) : 0;
      const record = { day, tries: oneMore(before.tries), streak };
      keepRecord(progress, record);
      const paid = solved ? pay(draft, day) : 0;
      draft.events.push({ type: "puzzle.answered", ...record, solved, paid });
    },
  }),
  /** Sets a puzzle of this `theme`, or of `mix`, unless one is waiting. It stays until it is answered. */
  "puzzle.open": rule({
    schema: z.strictObject({ type: z.literal("puzzle.open"), theme: z.enum(THEME_CHOICES) }),
    run: (draft, { theme }) => openTheme(draft, theme),
  }),
  /**
   * The one rated answer to a theme's waiting puzzle, whose `seed` is in the state. `deal` counts the deals before the
   * puzzle. Without a `move` the player gives up.
   */
  "puzzle.attempt": rule({
    schema: z.strictObject({
      type: z.literal("puzzle.attempt"),
      theme: z.enum(THEME_CHOICES),
      seed: ticketSeed,
      deal: integer(0, MOST_DEALS - 1),
      move: z.optional(moveSchema),
    }),
    run: rateAttempt,
  }),
};
