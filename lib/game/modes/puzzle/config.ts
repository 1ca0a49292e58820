import * as z from "zod/mini";
import { sns } from "../../kernel/fields.ts";
import { formatReference } from "../../systems/formats/config.ts";

export const puzzleSections = {
  puzzle: z.strictObject({
    open: z.boolean(),
    /** Paid once a day, however many tries it took. */
    reward: sns(0),
    formatId: z.optional(formatReference),
  }),
};
