import * as z from "zod/mini";
import { kind, sns } from "../../kernel/fields.ts";
import { slug } from "../../kernel/schema.ts";
import { cardReference } from "../cards/config.ts";

export const gearReference = kind("gear", slug);

/** What a mode gives for a feat: SNS, and perhaps a card in its printed rarity or a piece of gear. */
export const rewardSchema = z.strictObject({
  sns: sns(0),
  cardId: z.nullable(cardReference),
  gearId: z.nullable(gearReference),
});
export type Reward = z.infer<typeof rewardSchema>;
