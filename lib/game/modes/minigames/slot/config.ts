import * as z from "zod/mini";
import { kind } from "../../../kernel/fields.ts";
import { integer } from "../../../kernel/schema.ts";
import { cardReference } from "../../../systems/cards/config.ts";

export const stakeSchema = kind("sns", integer(1, 10_000));

export const slotSchema = z.strictObject({
  open: z.boolean(),
  slotSpinsPerDay: integer(1, 1000),
  slotStakes: z.array(stakeSchema).check(z.minLength(1), z.maxLength(4)),
  /** Prizes are multiples of the stake, so the return is the same at every stake. */
  slotPairTimes: integer(0, 10),
  /** All three reels carry the same strip, on which a card has `slotStops` places. */
  slotSymbols: z
    .array(z.strictObject({ cardId: cardReference, slotStops: integer(1, 100), slotTripleTimes: integer(1, 1000) }))
    .check(z.minLength(2), z.maxLength(10)),
});
export type SlotSettings = z.infer<typeof slotSchema>;
