import type { EmoteChoice, EmotesView } from "../../contract/live.ts";
import { nextEmote, type SentEmote } from "../../game/modes/live/emotes.ts";
import { orThrow, Problem } from "../http/problem.ts";
import { serverContext } from "../players/context.ts";
import { readRestrictions } from "../players/restrictions.ts";
import type { Visit } from "./visit.ts";

/**
 * It locks the sender's seat alone and ends with no poll, so it leaves the clock as it is and holds up no move.
 * A sender who is blocked gets the same answer, and `emotesView` keeps the emote from the rival.
 */
export async function sendEmote(
  { tx, playerId, now }: Visit,
  matchId: number,
  chosen: EmoteChoice,
): Promise<SentEmote> {
  if ((await readRestrictions(tx, now)).suspended) throw new Problem("suspended");
  const { config } = await serverContext(tx, playerId, now);
  const seat = await tx
    .selectFrom("private.live_seats")
    .select(["side", "departed", "emote"])
    .where("match_id", "=", matchId)
    .where("player_id", "=", playerId)
    .forUpdate()
    .$narrowType<{ emote: SentEmote | null }>()
    .executeTakeFirst();
  if (!seat) throw new Problem("live_unknown_match");
  if (seat.departed) throw new Problem("live_over");
  const sent = orThrow(nextEmote(config, seat.emote, chosen, now));
  if (sent !== seat.emote)
    await tx
      .updateTable("private.live_seats")
      .set({ emote: JSON.stringify(sent) })
      .where("match_id", "=", matchId)
      .where("side", "=", seat.side)
      .execute();
  return sent;
}

export function emotesView(
  own: SentEmote | null,
  rival: { emote: SentEmote | null; silenced: boolean } | undefined,
): EmotesView {
  const sent = own?.number ?? 0;
  return { sent, total: sent + (rival?.emote?.number ?? 0), rival: rival && !rival.silenced ? rival.emote : null };
}
