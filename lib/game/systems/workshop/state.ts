import * as z from "zod/mini";
import { cardIdSchema } from "../../engine/card.ts";

/** The ids of the cards that the workshop may not touch, in any edition. */
export const locksSchema = z.array(cardIdSchema);
