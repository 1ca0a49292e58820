import * as z from "zod/mini";
import { integer } from "../core/schema.ts";

export const liveSections = {
  liveBattles: z.strictObject({
    open: z.boolean(),
    liveTurnSeconds: integer(10, 600),
    /** Each wait this long adds the ranked windows once more to the gaps that a player in the queue accepts. */
    liveWidenSeconds: integer(1, 600),
    liveInvitationMinutes: integer(1, 1440),
  }),
};
