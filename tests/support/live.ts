import type { LiveNews, LiveView, MatchView } from "../../lib/contract/live.ts";
import { legalMoves, positionAfter } from "../../lib/game/engine/position.ts";
import { at } from "../../lib/game/kernel/lists.ts";
import type { User } from "../../scripts/harness/client.ts";
import { must } from "./game.ts";

/** The live API, as one player. */
export function liveOf(user: User) {
  const post = (path: string, body: object = {}) => user.call(`/live${path}`, { body });
  const poll = async () => (await user.call("/live")).body as LiveView;
  return {
    poll,
    news: async () => ((await user.call("/live/news")).body as LiveNews).news,
    match: async () => must((await poll()).match),
    queue: (format?: string) => post("/queue", { format }),
    /** Gives the code. */
    invite: async (format?: string) => (await post("/invitations", { format })).body.offer.invitation as string,
    accept: (code: string) => post(`/invitations/${code}/accept`),
    leave: () => post("/leave"),
    move: (matchId: number, move: object) => post(`/matches/${matchId}/moves`, move),
    emote: (matchId: number, emote: string, number: number) => post(`/matches/${matchId}/emotes`, { emote, number }),
    forfeit: (matchId: number) => post(`/matches/${matchId}/forfeit`),
    rematch: (matchId: number) => post(`/matches/${matchId}/rematch`),
  };
}

export async function meetByInvitation(sender: User, friend: User) {
  return must<MatchView>((await liveOf(friend).accept(await liveOf(sender).invite())).body.match);
}

export async function meetInQueue(one: User, other: User) {
  await liveOf(one).queue();
  return must<MatchView>((await liveOf(other).queue()).body.match);
}

/** Who is due in the running battle of these two, and the moves that they may send. */
export async function turnOf(one: User, other: User) {
  const { id, replay, deadline } = await liveOf(one).match();
  const position = positionAfter(replay);
  const [mover, waiter] = position.turn === 0 ? [one, other] : [other, one];
  const moves = legalMoves(position).map((move) => ({ ply: replay.moves.length, ...move }));
  return { id, deadline, mover, waiter, moves };
}

export async function playMoves(one: User, other: User, count: number) {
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
export async function pollUntil(clock: { now: number }, until: number, user: User) {
  while (clock.now < until) {
    clock.now = Math.min(clock.now + 3000, until);
    await liveOf(user).poll();
  }
}
