import * as z from "zod/mini";
import {
  faceSchema,
  invitationParamsSchema,
  liveMoveSchema,
  liveNewsSchema,
  liveViewSchema,
  matchParamsSchema,
} from "../../contract/live.ts";
import { type Call, type Route, route } from "../http/route.ts";
import { acceptInvitation, forfeit, hostOf, invite, joinQueue, leave, move, offerRematch } from "../live/actions.ts";
import { readNews } from "../live/news.ts";
import { poll } from "../live/view.ts";
import type { Visit } from "../live/visit.ts";

/** Asking for JSON keeps out forms on other sites. */
const NOTHING = z.object({});

interface Action<Params, Body>
  extends Pick<Route<"player", Params, unknown, Body>, "path" | "summary" | "params" | "body"> {
  act(visit: Visit, params: Params, body: Body): Promise<void>;
}

function onVisit<T>(call: Call<"player", unknown, unknown, unknown>, work: (visit: Visit) => Promise<T>): Promise<T> {
  const { caller, now, services } = call;
  return call.inTransaction((tx) => work({ tx, playerId: caller.id, now, clock: services.now }));
}

/** Acts and polls in one transaction. */
function action<Params, Body>({ act, ...described }: Action<Params, Body>): Route {
  return route({
    ...described,
    method: "post",
    access: "player",
    rate: "live",
    answer: liveViewSchema,
    handle: (call) =>
      onVisit(call, async (visit) => {
        await act(visit, call.params, call.body);
        return poll(visit);
      }),
  });
}

export const liveRoutes = [
  route({
    method: "get",
    path: "/live",
    summary: "The caller's live battle or wait for one. Polling this keeps their place, pairs them and runs the clock",
    access: "player",
    rate: "live",
    answer: liveViewSchema,
    handle: (call) => onVisit(call, poll),
  }),
  route({
    method: "get",
    path: "/live/news",
    summary: "Whether a live battle needs the caller, who is on another page. It runs the clock, and pairs nobody",
    access: "player",
    rate: "live",
    answer: liveNewsSchema,
    handle: (call) => onVisit(call, readNews),
  }),
  action({ path: "/live/queue", summary: "Wait for a rated live battle", body: NOTHING, act: joinQueue }),
  action({ path: "/live/invitations", summary: "Open an invitation to a friendly battle", body: NOTHING, act: invite }),
  route({
    method: "get",
    path: "/live/invitations/{code}",
    summary: "Who sent an invitation that is still open",
    access: "player",
    rate: "live",
    params: invitationParamsSchema,
    answer: faceSchema,
    handle: (call) => onVisit(call, (visit) => hostOf(visit, call.params.code)),
  }),
  action({
    path: "/live/invitations/{code}/accept",
    summary: "Accept an invitation. The battle begins once its sender is polling too",
    params: invitationParamsSchema,
    body: NOTHING,
    act: (visit, { code }) => acceptInvitation(visit, code),
  }),
  action({ path: "/live/leave", summary: "Stop waiting, and put the last result away", body: NOTHING, act: leave }),
  action({
    path: "/live/matches/{id}/moves",
    summary: "Place a card. The same move at the same ply again changes nothing",
    params: matchParamsSchema,
    body: liveMoveSchema,
    act: (visit, { id }, body) => move(visit, id, body),
  }),
  action({
    path: "/live/matches/{id}/forfeit",
    summary: "Give up a live battle. Before both players have moved, that aborts it",
    params: matchParamsSchema,
    body: NOTHING,
    act: (visit, { id }) => forfeit(visit, id),
  }),
  action({
    path: "/live/matches/{id}/rematch",
    summary: "Ask for a friendly rematch, which begins when both players have asked",
    params: matchParamsSchema,
    body: NOTHING,
    act: (visit, { id }) => offerRematch(visit, id),
  }),
];
