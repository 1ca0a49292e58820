import * as z from "zod/mini";
import { integer } from "../../kernel/schema.ts";

export const liveSections = {
  liveBattles: z.strictObject({
    open: z.boolean(),
    liveTurnSeconds: integer(10, 600),
    /** For both players, if one is a guest, who may be learning the rules. */
    liveGuestTurnSeconds: integer(10, 600),
    /** How long a guest's seat outlasts its invitation, or their last offer of a rematch. */
    liveSeatHours: integer(2, 168),
    /** Each wait this long adds the ranked windows once more to the gaps that a player in the queue accepts. */
    liveWidenSeconds: integer(1, 600),
    liveInvitationMinutes: integer(1, 1440),
    /** A player may cause this many aborts before one delays their queueing. */
    liveAbortsExcused: integer(0, 100),
    /** The first delay. Each further abort doubles it. */
    liveAbortDelaySeconds: integer(1, 3600),
    liveAbortLongestMinutes: integer(1, 1440),
    liveAbortMemoryHours: integer(1, 720),
    /** For each player. With 0 there are none. */
    liveEmotesPerBattle: integer(0, 100),
    liveEmoteSeconds: integer(1, 600),
  }),
};
