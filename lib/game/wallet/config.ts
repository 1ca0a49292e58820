import * as z from "zod/mini";
import { cardReference } from "../cards/config.ts";
import { sns } from "../core/fields.ts";
import { integer } from "../core/schema.ts";
import { DECK_SIZE } from "../deck/deck.ts";

export const economySchema = z.strictObject({
  startingBalance: sns(0),
  startingCards: z.array(cardReference).check(z.length(DECK_SIZE)),
  /** Daily limits reset at midnight in the time zone this many minutes ahead of UTC. */
  dayOffsetMinutes: integer(-720, 840),
});
