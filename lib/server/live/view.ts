import type { LiveView, MatchView } from "../../contract/live.ts";
import { seenBy } from "../../game/modes/live/match.ts";
import { PRESENCE_MS, RESULT_SHOWN_MS } from "../../game/modes/live/offers.ts";
import { screenedNickname } from "../../game/systems/moderation/filter.ts";
import { fromTimestamp } from "../db/time.ts";
import type { Transaction } from "../db/transaction.ts";
import { type ServerContext, serverContext } from "../players/context.ts";
import type { FullRestrictions } from "../players/restrictions.ts";
import { emotesView } from "./emotes.ts";
import { catchUp } from "./heartbeat.ts";
import { loadMatch, markSeen, readRival, readSeat, type Seat } from "./matches.ts";
import { othersIn, rematchRoom } from "./offers.ts";
import { attendOffer } from "./pairing.ts";
import { readQueueDelay } from "./queue-delay.ts";
import type { Visit } from "./visit.ts";

async function matchView(tx: Transaction, context: ServerContext, seat: Seat): Promise<MatchView> {
  const { matchId: id, side, report } = seat;
  const { kind, replay, dealt, rated, turnMs, deadline, heardAt, ending } = seenBy(
    await loadMatch(tx, seat, "read"),
    side,
  );
  const rival = await readRival(tx, seat);
  const nickname = rival?.blocked ? null : screenedNickname(context.config, rival?.nickname);
  const offers = report ? await othersIn(tx, { kind: "rematch", room: rematchRoom(id) }, context) : [];
  // A rival who closed the tab or went to another page has said nothing, but has stopped polling.
  const lastSeen = rival?.seenAt ? fromTimestamp(rival.seenAt) : (heardAt ?? 0);
  const gone = !rival || rival.departed || (ending !== null && context.now - lastSeen >= PRESENCE_MS);
  return {
    id,
    kind,
    replay,
    dealt,
    rival: rival ? { nickname, avatar: rival.avatar, title: rival.title, ...(rival.isGuest && { guest: true }) } : null,
    rivalRating: rated?.strengths[1].rating ?? null,
    turnMs,
    deadline,
    result: report && ending && { reason: ending.reason, quitter: ending.quitter, ...report },
    rematch: gone ? "left" : offers.length > 0 ? "offered" : "undecided",
    emotes: emotesView(seat.emote, rival),
  };
}

async function offerAndMatch(
  { tx, isGuest }: Visit,
  context: ServerContext,
  restrictions: FullRestrictions,
): Promise<LiveView> {
  const { playerId, now } = context;
  // The offer is read before the seat, so a pairing between the two reads hides neither.
  const offer = await attendOffer(tx, context, restrictions);
  const seat = await readSeat(tx, playerId);
  if (!seat || seat.departed) return { offer, match: null };
  if (!seat.report) return { offer: null, match: await matchView(tx, context, seat) };

  // Any other offer would have put the result away.
  const rematch = offer && !offer.lapsed ? offer : null;
  const isOld = (moment: string | null): boolean => moment !== null && now - fromTimestamp(moment) >= RESULT_SHOWN_MS;
  // Only their browser can put the battle in a guest's history, so one who comes back is shown the result afresh.
  const shownAt = isGuest && isOld(seat.seenAt) ? null : seat.shownAt;
  if (!rematch && isOld(shownAt)) return { offer: null, match: null };
  await markSeen(tx, playerId, { ...seat, shownAt }, now);
  return { offer: rematch, match: await matchView(tx, context, seat) };
}

/** What every live request ends with. It runs the clock, applies a result that is due and attends to the offer. */
export async function poll(visit: Visit): Promise<LiveView> {
  const { tx, playerId, now } = visit;
  const restrictions = await catchUp(visit, "at the table");
  const context = await serverContext(tx, playerId, now);
  return { ...(await offerAndMatch(visit, context, restrictions)), queueDelay: await readQueueDelay(tx, context) };
}
