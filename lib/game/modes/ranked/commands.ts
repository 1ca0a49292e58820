import * as z from "zod/mini";
import { rule } from "../../kernel/command.ts";
import { closeSeason } from "../../systems/rating/close-season.ts";

export default {
  // Does nothing unless the player's season has ended. A ranked battle does the same by itself.
  /** Settles the player's season, if it has ended. */
  "ranked.closeSeason": rule({
    schema: z.strictObject({ type: z.literal("ranked.closeSeason") }),
    run: (draft) => void closeSeason(draft),
  }),
};
