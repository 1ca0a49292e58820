import { randomBytes } from "node:crypto";
import type { InvitationTerms, LiveNews, LiveView, MatchView } from "../../lib/contract/live.ts";
import { legalMoves, positionAfter } from "../../lib/game/engine/position.ts";
import { at } from "../../lib/game/kernel/lists.ts";
import type { Client, User } from "../../scripts/harness/client.ts";
import { must } from "./game.ts";

/** An account, or a guest with a seat. */
type Caller = Pick<User, "call">;

/** The live API, as one player. */
export function liveOf(user: Caller) {
  const post = (path: string, body: object = {}) => user.call(`/live${path}`, { body });
  const poll = async () => (await user.call("/live")).body as LiveView;
  return {
    poll,
    news: async () => ((await user.call("/live/news")).body as LiveNews).news,
    match: async () => must((await poll()).match),
    queue: (format?: string) => post("/queue", { format }),
    /** Gives the code. */
    invite: async (format?: string) => (await post("/invitations", { format })).body.offer.invitation as string,
    inviteGuest: async (terms: InvitationTerms = {}) =>
      (await post("/invitations", terms)).body.offer.invitation as string,
    accept: (code: string) => post(`/invitations/${code}/accept`),
    leave: () => post("/leave"),
    move: (matchId: number, move: object) => post(`/matches/${matchId}/moves`, move),
    emote: (matchId: number, emote: string, number: number) => post(`/matches/${matchId}/emotes`, { emote, number }),
    forfeit: (matchId: number) => post(`/matches/${matchId}/forfeit`),
    rematch: (matchId: number) => post(`/matches/${matchId}/rematch`),
  };
}

export function guestAt(client: Client, secret = randomBytes(32).toString("hex")) {
  const call: User["call"] = (path, options = {}) =>
    client.call(path, { ...options, headers: { Authorization: `Seat ${secret}`, ...options.headers } });
  const join = (code: string, deck?: number[]) =>
    client.call(`/live/invitations/${code}/seat`, { body: { secret, deck } });
  return { secret, call, join };
}

export async function meetByInvitation(sender: User, friend: User) {
  return must<MatchView>((await liveOf(friend).accept(await liveOf(sender).invite())).body.match);
}

export async function meetInQueue(one: User, other: User) {
  await liveOf(one).queue();
  return must<MatchView>((await liveOf(other).queue()).body.match);
}

/** Who is due in the running battle of these two, and the moves that they may send. */
export async function turnOf<C extends Caller>(one: C, other: C) {
  const { id, replay, deadline } = await liveOf(one).match();
  const position = positionAfter(replay);
  const [mover, waiter] = position.turn === 0 ? [one, other] : [other, one];
  const moves = legalMoves(position).map((move) => ({ ply: replay.moves.length, ...move }));
  return { id, deadline, mover, waiter, moves };
}

export async function playMoves(one: Caller, other: Caller, count: number) {
  for (let played = 0; played < count; played++) {
    const { id, mover, moves } = await turnOf(one, other);
    const { status, text } = await liveOf(mover).move(id, at(moves, 0));
    if (status !== 200) throw new Error(`Not played: ${text}`);
  }
}

/** Plays until both have moved, from when on a battle counts. No starting deck has a time warp. */
export async function getUnderWay(meet: typeof meetInQueue, one: User, other: User) {
  const match = await meet(one, other);
  await playMoves(one, other, 2);
  return match;
}

/** Moves a test's clock on, with a poll as often as keeps a battle's clock running. */
export async function pollUntil(clock: { now: number }, until: number, user: Caller) {
  while (clock.now < until) {
    clock.now = Math.min(clock.now + 3000, until);
    await liveOf(user).poll();
  }
}
