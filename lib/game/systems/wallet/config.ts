import * as z from "zod/mini";
import { DECK_SIZE } from "../../engine/card.ts";
import { sns } from "../../kernel/fields.ts";
import { integer } from "../../kernel/schema.ts";
import { cardReference } from "../cards/config.ts";

export const economySchema = z.strictObject({
  startingBalance: sns(0),
  startingCards: z.array(cardReference).check(z.length(DECK_SIZE)),
  /** Daily limits reset at midnight in the time zone this many minutes ahead of UTC. */
  dayOffsetMinutes: integer(-720, 840),
});
