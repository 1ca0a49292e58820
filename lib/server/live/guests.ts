// A guest's side of an invitation. Of their game the server takes five card ids, and trusts nothing else.
import type { Inviter } from "../../contract/live.ts";
import { at } from "../../game/kernel/lists.ts";
import { HOUR_MS } from "../../game/kernel/time.ts";
import { type Contender, matchAt, outcomeOf, seenBy } from "../../game/modes/live/match.ts";
import { guestContender, invitationEndsAt, isOfferOpen } from "../../game/modes/live/offers.ts";
import { offeredFormat } from "../../game/systems/formats/offer.ts";
import { callFunction } from "../db/functions.ts";
import { toTimestamp } from "../db/time.ts";
import type { Transaction } from "../db/transaction.ts";
import { orThrow, Problem } from "../http/problem.ts";
import { type ServerContext, serverContext } from "../players/context.ts";
import { readRestrictions, requireUnrestricted } from "../players/restrictions.ts";
import { changeMatch, readSeat, type Seat } from "./matches.ts";
import {
  inviterOf,
  lockPairing,
  othersIn,
  ownOffer,
  replaceOffer,
  type StoredOffer,
  type WaitingPlace,
} from "./offers.ts";
import { ABORTED, fillSeat } from "./result.ts";
import { lockPlayer, type Visit } from "./visit.ts";

/** Each sender has at most this many guests who have played, and as many who have not. */
export const MOST_GUESTS = 5;

async function requireOpen({ tx, playerId, now }: Visit, kind: WaitingPlace["kind"]): Promise<ServerContext> {
  requireUnrestricted(await readRestrictions(tx, now));
  const context = await serverContext(tx, playerId, now);
  if (!isOfferOpen(context.config, kind)) throw new Problem("feature_off");
  return context;
}

async function requireHost(tx: Transaction, context: ServerContext, code: string): Promise<StoredOffer> {
  const host = (await othersIn(tx, { kind: "invitation", room: code }, context)).find(({ hosts }) => hosts);
  if (!host) throw new Problem("live_invitation_gone");
  if (!host.contender.admitsGuests) throw new Problem("live_accounts_only");
  orThrow(offeredFormat(context, host.contender.format));
  return host;
}

function expiryAfter(moment: number, { config }: ServerContext): string {
  return toTimestamp(moment + config.liveBattles.liveSeatHours * HOUR_MS);
}

/** A guest has no name, and wears their first card. */
function wait(tx: Transaction, context: ServerContext, contender: Contender, place: WaitingPlace): Promise<void> {
  const avatar = contender.hand[0]?.cardId ?? at(context.config.cards, 0).id;
  return replaceOffer(tx, context, { nickname: null, avatar, title: null }, contender, place);
}

/** It writes nothing, so a link preview uses nothing up. */
export async function showInvitation(visit: Visit, code: string): Promise<Inviter> {
  const context = await requireOpen(visit, "invitation");
  return inviterOf(context.config, await requireHost(visit.tx, context, code));
}

/** Asking again with the same secret changes nothing, also once the battle has begun. */
export async function seatGuest(visit: Visit, code: string, deck: number[]): Promise<void> {
  const { tx, playerId, now } = visit;
  const ownRow = tx.selectFrom("private.live_guests").select("room");
  await lockPlayer(visit);
  // Anyone may ask, so a made-up code must not reach the lock that all pairing waits for.
  if (!(await ownRow.executeTakeFirst())) await showInvitation(visit, code);
  await lockPairing(tx);
  const held = await ownRow.executeTakeFirst();
  if (held && (held.room !== code || !(await callFunction(tx, "holds_guest_seat", [toTimestamp(now)]))))
    throw new Problem("live_seat_gone");
  if ((await ownOffer(tx, playerId)) || (await readSeat(tx, playerId))) return;

  const context = await requireOpen(visit, "invitation");
  const host = await requireHost(tx, context, code);
  const expiry = expiryAfter(invitationEndsAt(host, context.config), context);
  if (!held) await callFunction(tx, "seat_guest", [code, toTimestamp(now), expiry, MOST_GUESTS]);
  const contender = guestContender(context.config, host.contender, deck);
  await wait(tx, context, contender, { kind: "invitation", room: code, hosts: false });
}

/** The seat then lasts its full time again. */
export async function offerGuestRematch(
  visit: Visit,
  { matchId }: Seat,
  contender: Contender,
  place: WaitingPlace,
): Promise<void> {
  const { tx, playerId, now } = visit;
  await lockPlayer(visit);
  await lockPairing(tx);
  const context = await requireOpen(visit, "rematch");
  const latest = await readSeat(tx, playerId);
  if (latest && !latest.report) throw new Problem("live_running");
  if (!latest || latest.departed || latest.matchId !== matchId) throw new Problem("live_over");
  await tx
    .updateTable("private.live_guests")
    .set({ expires_at: expiryAfter(now, context) })
    .where("id", "=", playerId)
    .execute();
  await wait(tx, context, contender, place);
}

/** Notes how the guest's battle ended. Their own browser keeps it in their history. */
export async function applyGuestResult(visit: Visit): Promise<void> {
  const { tx, playerId, now } = visit;
  await lockPlayer(visit);
  const seat = await readSeat(tx, playerId);
  if (!seat || seat.report) return;
  const { replay, ending } = seenBy(await changeMatch(tx, seat, (stored) => matchAt(stored, now)), seat.side);
  if (!ending) return;
  const outcome = ending.aborted ? "aborted" : outcomeOf(replay, ending);
  await fillSeat(tx, visit, seat, { ...ABORTED, outcome }).execute();
}
