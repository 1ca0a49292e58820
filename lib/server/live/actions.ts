import { INVITATION_LENGTH, type InvitationTerms, type Inviter, type LiveMove } from "../../contract/live.ts";
import type { PlayerState } from "../../game/kernel/definition.ts";
import type { Refusal } from "../../game/kernel/refusal.ts";
import { SECOND_MS } from "../../game/kernel/time.ts";
import { type Contender, playMove, resign, seenBy } from "../../game/modes/live/match.ts";
import {
  contenderOn,
  hasLapsed,
  isOfferOpen,
  rematchContender,
  repeatedContender,
} from "../../game/modes/live/offers.ts";
import type { Clock } from "../../game/systems/wallet/daily.ts";
import { freshSeed } from "../entropy.ts";
import { orThrow, Problem } from "../http/problem.ts";
import { hasBlockedAnyone } from "../moderation/blocks.ts";
import { applyAdjustments } from "../players/adjustments.ts";
import { serverContext } from "../players/context.ts";
import { readRestrictions, requireUnrestricted } from "../players/restrictions.ts";
import { loadPlayer } from "../players/store.ts";
import { offerGuestRematch } from "./guests.ts";
import { changeMatch, depart, loadMatch, readRival, readSeat, type Seat } from "./matches.ts";
import {
  faceOf,
  inviterOf,
  lockPairing,
  othersIn,
  ownOffer,
  queueRoom,
  rematchRoom,
  replaceOffer,
  type WaitingPlace,
  withdrawOffer,
} from "./offers.ts";
import { readQueueDelay } from "./queue-delay.ts";
import { lockPlayer, type Visit } from "./visit.ts";

/** What a player who makes an offer brings to the battle. */
type Brings = (state: PlayerState, clock: Clock) => Contender | Refusal;

function on({ format, dealt, guests }: InvitationTerms): Brings {
  return (state, clock) =>
    contenderOn(state, clock, { format, dealt: dealt || undefined, admitsGuests: guests || undefined });
}

/** Asking again for what the player is already waiting for keeps their place, and an invitation's link. */
async function makeOffer({ tx, playerId, now }: Visit, place: WaitingPlace, brings: Brings): Promise<void> {
  const locked = await loadPlayer(tx, playerId, now, "lock");
  await lockPairing(tx);
  const restrictions = await readRestrictions(tx, now);
  requireUnrestricted(restrictions);
  const state = restrictions.pending ? await applyAdjustments(tx, playerId, locked, now) : locked;
  const context = await serverContext(tx, playerId, now);
  if (!isOfferOpen(context.config, place.kind)) throw new Problem("feature_off");
  const seat = await readSeat(tx, playerId);
  if (seat && !seat.report) throw new Problem("live_running");
  const delay = place.kind === "queue" && (await readQueueDelay(tx, context));
  if (delay) throw new Problem("live_queue_delayed", { seconds: Math.ceil((delay.until - now) / SECOND_MS) });

  const contender = orThrow(brings(state, context));
  if (place.kind !== "rematch") await depart(tx, playerId);
  else if (!seat || seat.departed || place.room !== rematchRoom(seat.matchId)) throw new Problem("live_over");
  const waiting = await ownOffer(tx, playerId);
  const same =
    waiting?.kind === place.kind &&
    waiting.hosts === place.hosts &&
    waiting.friend === (place.friend ?? null) &&
    (["format", "dealt", "admitsGuests"] as const).every((term) => waiting.contender[term] === contender[term]) &&
    (place.hosts || waiting.room === place.room);
  if (!same || hasLapsed(waiting, context)) await replaceOffer(tx, context, faceOf(state), contender, place);
}

export function joinQueue(visit: Visit, formatId?: string): Promise<void> {
  return makeOffer(visit, { kind: "queue", room: queueRoom(formatId), hosts: false }, on({ format: formatId }));
}

/** A blocked player could sign out and come as a guest, so whoever has blocked anyone admits guests only by choice. */
export async function invite(visit: Visit, terms: InvitationTerms, friend?: number): Promise<void> {
  const room = freshSeed().slice(0, INVITATION_LENGTH);
  const guests = friend === undefined && (terms.guests ?? !(await hasBlockedAnyone(visit.tx, visit.playerId)));
  await makeOffer(visit, { kind: "invitation", room, hosts: true, friend }, on({ ...terms, guests }));
}

export async function hostOf({ tx, playerId, now }: Visit, code: string): Promise<Inviter> {
  const context = await serverContext(tx, playerId, now);
  const offers = await othersIn(tx, { kind: "invitation", room: code }, context);
  const host = offers.find(({ hosts }) => hosts);
  if (host) return inviterOf(context.config, host);
  const own = await ownOffer(tx, playerId);
  throw new Problem(own?.hosts && own.room === code ? "live_own_invitation" : "live_invitation_gone");
}

export async function acceptInvitation(visit: Visit, code: string): Promise<void> {
  const { format, dealt } = await hostOf(visit, code);
  await makeOffer(visit, { kind: "invitation", room: code, hosts: false }, on({ format, dealt }));
}

async function requireSeat({ tx, playerId }: Visit, matchId: number): Promise<Seat> {
  const seat = await readSeat(tx, playerId, matchId);
  if (!seat) throw new Problem("live_unknown_match");
  return seat;
}

/** Whoever moved second starts the rematch. */
export async function offerRematch(visit: Visit, matchId: number): Promise<void> {
  const seat = await requireSeat(visit, matchId);
  const rival = await readRival(visit.tx, seat);
  if (!rival || rival.departed) throw new Problem("live_rival_left");
  const match = seenBy(await loadMatch(visit.tx, seat, "read"), seat.side);
  const place: WaitingPlace = { kind: "rematch", room: rematchRoom(matchId), hosts: match.replay.first === 1 };
  if (visit.isGuest) await offerGuestRematch(visit, seat, { ...repeatedContender(match), guest: true }, place);
  else await makeOffer(visit, place, (state, clock) => rematchContender(state, clock, match));
}

/** Withdraws the player's offer and puts their last result away. It never gives up a battle. */
export async function leaveLive(visit: Visit): Promise<void> {
  const { tx, playerId } = visit;
  await lockPlayer(visit);
  await lockPairing(tx);
  await withdrawOffer(tx, playerId);
  await depart(tx, playerId);
}

/** The player's lock comes before the match's, because this request may go on to apply the result. */
async function takeSeat(visit: Visit, matchId: number): Promise<Seat> {
  await lockPlayer(visit);
  return requireSeat(visit, matchId);
}

/** Maintenance lets a running battle finish, since its clock does not stop. */
export async function makeLiveMove(visit: Visit, matchId: number, { ply, ...chosen }: LiveMove): Promise<void> {
  const { tx, now, clock } = visit;
  const seat = await takeSeat(visit, matchId);
  if ((await readRestrictions(tx, now)).suspended) throw new Problem("suspended");
  await changeMatch(tx, seat, (match) => orThrow(playMove(match, seat.side, ply, chosen, clock())));
}

export async function forfeit(visit: Visit, matchId: number): Promise<void> {
  const seat = await takeSeat(visit, matchId);
  await changeMatch(visit.tx, seat, (match) => resign(match, seat.side, visit.clock()));
}
