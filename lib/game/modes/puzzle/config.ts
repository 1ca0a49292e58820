import * as z from "zod/mini";
import { sns } from "../../kernel/fields.ts";
import { integer } from "../../kernel/schema.ts";
import { formatReference } from "../../systems/formats/config.ts";

export const puzzleSections = {
  puzzle: z.strictObject({
    open: z.boolean(),
    /** Paid once a day, however many tries it took. */
    reward: sns(0),
    formatId: z.optional(formatReference),
  }),
  themedPuzzles: z.strictObject({
    open: z.boolean(),
    startingRating: integer(0, 5000),
    /** How far below the player's rating a puzzle is looked for. */
    easierBy: integer(0, 1000),
    /** A puzzle's estimated rating is `base`, and the others for each step of its `Difficulty`. */
    estimate: z.strictObject({
      base: integer(0, 5000),
      perSquare: integer(0, 1000),
      perLure: integer(0, 1000),
      perDepth: integer(0, 1000),
    }),
  }),
};
