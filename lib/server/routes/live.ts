import type { LiveView } from "../../contract/live.ts";
import type { liveRoutes } from "../../contract/routes/live.ts";
import { asCaller, type Caller } from "../db/transaction.ts";
import { freshSeed } from "../entropy.ts";
import { inviteFriend } from "../friends/invitations.ts";
import type { Call, Handlers } from "../http/route.ts";
import { guestOf } from "../http/seats.ts";
import { notModified, tagAnswer, tagIn } from "../http/tags.ts";
import {
  acceptInvitation,
  forfeit,
  hostOf,
  invite,
  joinQueue,
  leaveLive,
  makeLiveMove,
  offerRematch,
} from "../live/actions.ts";
import { claimBattle } from "../live/claim.ts";
import { sendEmote } from "../live/emotes.ts";
import { seatGuest, showInvitation } from "../live/guests.ts";
import { HeldPolls, liveTag } from "../live/hold.ts";
import { readNews } from "../live/news.ts";
import { poll } from "../live/view.ts";
import type { Visit } from "../live/visit.ts";
import type { Services } from "../services.ts";

export function onVisit<T>(call: Call<"player">, work: (visit: Visit) => Promise<T>): Promise<T> {
  const { caller, now, services } = call;
  return call.inTransaction((tx) =>
    work({ tx, playerId: caller.id, isGuest: caller.isGuest, now, clock: services.now }),
  );
}

/** A public route's call, as that of a guest who need not have a seat yet. */
function asGuest<Params, Body>(
  call: Call<"public", Params, unknown, Body>,
  caller: Caller,
): Call<"player", Params, unknown, Body> {
  return { ...call, caller, inTransaction: (work) => asCaller(call.services.db, caller, work) };
}

function tagged({ c }: Call<"player">, view: LiveView): LiveView {
  tagAnswer(c, liveTag(view));
  return view;
}

const heldPolls = new WeakMap<Services, HeldPolls>();

/** A client that names the view it has may ask to wait for another. */
async function answerPoll(call: Call<"player">): Promise<LiveView | Response> {
  const { c, services, caller } = call;
  const tag = tagIn(c, "If-None-Match");
  if (!tag) return tagged(call, await onVisit(call, poll));
  const held = heldPolls.get(services) ?? new HeldPolls(services);
  heldPolls.set(services, held);
  const view = await held.nextView({
    playerId: caller.id,
    tag,
    seconds: Number(/\bwait=(\d+)/.exec(c.req.header("Prefer") ?? "")?.[1] ?? 0),
    signal: c.req.raw.signal,
    poll: () => onVisit({ ...call, now: services.now() }, poll),
  });
  return view ? tagged(call, view) : notModified(c, tag);
}

/** Acts and polls in one transaction. */
function acting<Params, Body>(
  act: (visit: Visit, params: Params, body: Body) => Promise<void>,
): (call: Call<"player", Params, unknown, Body>) => Promise<LiveView> {
  return (call) =>
    onVisit(call, async (visit) => {
      await act(visit, call.params, call.body);
      return poll(visit);
    }).then((view) => tagged(call, view));
}

export const liveHandlers: Handlers<typeof liveRoutes> = {
  "GET /live": answerPoll,
  "GET /live/news": (call) => onVisit(call, readNews),
  "POST /live/queue": acting((visit, _params, { format }) => joinQueue(visit, format)),
  "POST /live/invitations": acting((visit, _params, { friend, ...terms }) =>
    friend === undefined ? invite(visit, terms) : inviteFriend(visit, friend, terms),
  ),
  "GET /live/invitations/{code}": (call) => onVisit(call, (visit) => hostOf(visit, call.params.code)),
  "POST /live/invitations/{code}/accept": acting((visit, { code }) => acceptInvitation(visit, code)),
  "GET /live/invitations/{code}/seat": (call) =>
    onVisit(asGuest(call, guestOf(freshSeed())), (visit) => showInvitation(visit, call.params.code)),
  "POST /live/invitations/{code}/seat": (call) =>
    acting((visit) => seatGuest(visit, call.params.code, call.body.deck ?? []))(
      asGuest(call, guestOf(call.body.secret)),
    ),
  "POST /live/leave": acting(leaveLive),
  "POST /live/matches/{id}/moves": acting((visit, { id }, body) => makeLiveMove(visit, id, body)),
  "POST /live/matches/{id}/emotes": (call) => onVisit(call, (visit) => sendEmote(visit, call.params.id, call.body)),
  "POST /live/matches/{id}/forfeit": acting((visit, { id }) => forfeit(visit, id)),
  "POST /live/matches/{id}/claim": (call) =>
    onVisit(call, async (visit) => ({
      filed: await claimBattle(visit, call.caller, guestOf(call.body.secret), call.params.id),
    })),
  "POST /live/matches/{id}/rematch": acting((visit, { id }) => offerRematch(visit, id)),
};
