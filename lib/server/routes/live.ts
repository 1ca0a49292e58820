import * as z from "zod/mini";
import {
  faceSchema,
  invitationParamsSchema,
  liveMoveSchema,
  liveViewSchema,
  matchParamsSchema,
} from "../contract/live.ts";
import { type Route, route } from "../http/route.ts";
import {
  acceptInvitation,
  forfeit,
  hostOf,
  invite,
  joinQueue,
  leave,
  move,
  offerRematch,
  type Visit,
} from "../live/actions.ts";
import { poll } from "../live/view.ts";

/** Asking for JSON keeps out forms on other sites. */
const NOTHING = z.object({});

interface Action<Params, Body>
  extends Pick<Route<"player", Params, unknown, Body>, "path" | "summary" | "params" | "body"> {
  act(visit: Visit, params: Params, body: Body): Promise<void>;
}

/** Acts and polls in one transaction. */
function action<Params, Body>({ act, ...described }: Action<Params, Body>): Route {
  return route({
    ...described,
    method: "post",
    access: "player",
    rate: "live",
    answer: liveViewSchema,
    handle: ({ caller, now, params, body, inTransaction }) =>
      inTransaction(async (tx) => {
        await act({ tx, playerId: caller.id, now }, params, body);
        return poll(tx, caller.id, now);
      }),
  });
}

export const liveRoutes = [
  route({
    method: "get",
    path: "/live",
    summary: "The caller's live battle or wait for one. Polling this keeps their place and pairs them",
    access: "player",
    rate: "live",
    answer: liveViewSchema,
    handle: ({ caller, now, inTransaction }) => inTransaction((tx) => poll(tx, caller.id, now)),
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
    handle: ({ caller, now, params, inTransaction }) =>
      inTransaction((tx) => hostOf({ tx, playerId: caller.id, now }, params.code)),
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
    summary: "Give up a live battle",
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
