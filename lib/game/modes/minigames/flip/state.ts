import * as z from "zod/mini";
import { cardIdSchema } from "../../../engine/card.ts";
import { count, integer } from "../../../kernel/schema.ts";
import { secretSlice, slice } from "../../../kernel/slice.ts";
import { flipSchema } from "./config.ts";

export const FLIP_CELLS = 16;
export const flipCellSchema = integer(0, FLIP_CELLS - 1);

const runSchema = z
  .object({
    id: count,
    /** As they stood at the start, whatever has been published since. */
    settings: flipSchema,
    /** From 0. */
    board: count,
    /** Null for a card that is face down. */
    faces: z.array(z.nullable(cardIdSchema)).check(z.length(FLIP_CELLS)),
    /** The cards of the latest try, matched or not. */
    picked: z.array(flipCellSchema).check(z.maxLength(2)),
    missesLeft: count,
    /** Pairs since the last miss. */
    streak: count,
    score: count,
    /** Counts the cards turned, so that no tap counts twice. */
    turns: count,
    over: z.boolean(),
  })
  .check(z.refine(({ board, settings }) => board < settings.flipBoards.length));
export type FlipRun = z.infer<typeof runSchema>;

/** All that a player may know. A finished run stays until the next, so that its last card can be shown. */
export const flipSlice = slice("minigame-flip", z.object({ run: z.nullable(runSchema) }), () => ({ run: null }));

/** The card in each cell of each board. */
export const flipDealSlice = secretSlice(
  "minigame-flip",
  z.object({ boards: z.array(z.array(cardIdSchema).check(z.length(FLIP_CELLS))) }),
  () => ({ boards: [] }),
);
