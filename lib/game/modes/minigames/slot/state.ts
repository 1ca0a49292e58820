import * as z from "zod/mini";
import { cardIdSchema } from "../../../engine/card.ts";
import { count } from "../../../kernel/schema.ts";
import { slice } from "../../../kernel/slice.ts";
import { type Clock, type Daily, leftToday } from "../../../systems/wallet/daily.ts";
import { REELS } from "./odds.ts";

const spinSchema = z.object({
  id: count,
  stake: count,
  /** Each reel's place on the strip, and the card there. */
  stops: z.array(z.object({ place: count, cardId: cardIdSchema })).check(z.length(REELS)),
  prize: count,
});
export type Spin = z.infer<typeof spinSchema>;

/** The last spin is kept, so that it is shown even if its answer was lost. */
export const slotSlice = slice("minigame-slot", z.object({ spin: z.nullable(spinSchema) }), () => ({ spin: null }));

export const SPIN_TALLY = "slotSpins";

export function spinsLeftToday(daily: Daily, clock: Clock): number {
  return leftToday(daily, SPIN_TALLY, clock.config.minigames.slotGame.slotSpinsPerDay, clock);
}
