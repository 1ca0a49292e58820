import * as z from "zod/mini";
import { DECK_SIZE } from "../game/engine/card.ts";
import { count, integer } from "../game/kernel/schema.ts";
import { cellSchema, ownerSchema, pieceSchema } from "../game/systems/battle/state.ts";
import { resolveRequestSchema } from "./game.ts";

/** `null` is the gap that a played card leaves. */
const handSchema = z.array(z.nullable(pieceSchema)).check(z.maxLength(DECK_SIZE));

export const solveRequestSchema = z.object({
  board: resolveRequestSchema.shape.board,
  hands: z.tuple([handSchema, handSchema]),
  turn: ownerSchema,
  rules: resolveRequestSchema.shape.rules,
  combo: z.optional(z.boolean()),
});

export const solveResultSchema = z.object({
  value: count,
  move: z.object({ hand: integer(0, DECK_SIZE - 1), cell: cellSchema }),
});
