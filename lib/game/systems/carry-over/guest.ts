import * as z from "zod/mini";
import { count } from "../../kernel/schema.ts";
import { slicesSchema } from "../../kernel/slice.ts";
import { recordSchema } from "../battle/state.ts";
import { collectionSchema } from "../collection/collection.ts";
import { dailiesSchema } from "../dailies/state.ts";
import { deckSchema } from "../deck/deck.ts";
import { savedDecksSchema } from "../deck/saved.ts";
import { gearStateSchema, newGear } from "../gear/state.ts";
import { growthSchema, newGrowth } from "../growth/state.ts";
import { profileSchema } from "../profile/state.ts";
import { pitySchema } from "../shop/state.ts";
import { newSkins, skinsStateSchema } from "../skins/state.ts";
import { DAYS_KEPT, dailySchema } from "../wallet/daily.ts";
import { locksSchema } from "../workshop/state.ts";

/** What a carry reads of a guest's save. Its seeds are dropped unread. */
export const guestGameSchema = z.object({
  balance: count,
  cards: collectionSchema,
  deck: deckSchema,
  pity: pitySchema,
  record: recordSchema,
  ...profileSchema.shape,
  growth: z._default(z.partial(growthSchema, { care: true }), newGrowth),
  gear: z._default(gearStateSchema, newGear),
  skins: z._default(skinsStateSchema, newSkins),
  daily: dailySchema.check(z.maxLength(DAYS_KEPT)),
  routine: z.partial(dailiesSchema, { patrol: true }),
  locks: locksSchema,
  savedDecks: savedDecksSchema,
  /** Only to tell whether one is running. */
  battle: z.nullish(z.object({ result: z.nullish(z.object({})) })),
  /** Null in a save that has forgotten what it began with. */
  welcome: z.nullish(z.object({ balance: count })),
  modes: slicesSchema,
});
export type GuestGame = z.infer<typeof guestGameSchema>;
