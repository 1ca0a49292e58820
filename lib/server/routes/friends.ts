import { readFriendCode } from "../../contract/friend-code.ts";
import type { FriendsView } from "../../contract/friends.ts";
import type { friendRoutes } from "../../contract/routes/friends.ts";
import { findByCode, replaceCode } from "../friends/codes.ts";
import { declineInvitation } from "../friends/invitations.ts";
import { dismissRequests, endFriendship, lockPairOf } from "../friends/pairs.ts";
import { relationWith } from "../friends/relation.ts";
import { askFriend } from "../friends/requests.ts";
import { markRequestsSeen, readFriends } from "../friends/view.ts";
import { guesserOf } from "../http/guesses.ts";
import { Problem } from "../http/problem.ts";
import type { Call, Handlers } from "../http/route.ts";
import { catchUp } from "../live/heartbeat.ts";
import type { Visit } from "../live/visit.ts";
import { playerSeen } from "../moderation/sightings.ts";
import { onVisit } from "./live.ts";

/** The list is read in a transaction of its own, so that nobody waits for the pairing lock meanwhile. */
function changing<Params>(
  change: (visit: Visit, params: Params) => Promise<void>,
): (call: Call<"player", Params, unknown, unknown>) => Promise<FriendsView> {
  return async (call) => {
    await onVisit(call, (visit) => change(visit, call.params));
    return onVisit(call, readFriends);
  };
}

export const friendHandlers: Handlers<typeof friendRoutes> = {
  "GET /friends": (call) =>
    onVisit(call, async (visit) => {
      // A live result that waits belongs in the record.
      const { friends: news } = await catchUp(visit, "elsewhere");
      const view = await readFriends(visit);
      if (news?.requests) await markRequestsSeen(visit, view);
      return view;
    }),
  "POST /friends/search": async (call) => {
    const code = readFriendCode(call.body.code);
    if (!code) throw new Problem("friend_code_malformed");
    const guesser = guesserOf(call.c, call.services, call.caller, "friend");
    const found = await onVisit(call, (visit) => findByCode(visit, code, guesser));
    if (!found) throw new Problem("friend_code_unknown");
    return found;
  },
  "GET /friends/rivals/{id}": (call) =>
    onVisit(call, async (visit) => {
      const rival = await playerSeen(visit.tx, visit.playerId, { place: "live", key: call.params.id });
      return { relation: await relationWith(visit, rival.player_id) };
    }),
  "POST /friends/requests": async (call) => ({
    relation: await onVisit(call, (visit) => askFriend(visit, call.body.seen)),
  }),
  "POST /friends/requests/{id}/dismiss": changing(async ({ tx, playerId, now }, { id }) =>
    dismissRequests(tx, await lockPairOf(tx, playerId, id, now)),
  ),
  "POST /friends/{id}/remove": changing(async ({ tx, playerId, now }, { id }) =>
    endFriendship(tx, await lockPairOf(tx, playerId, id, now)),
  ),
  "POST /friends/invitations/{code}/decline": changing((visit, { code }) => declineInvitation(visit, code)),
  "POST /friends/code": changing(replaceCode),
};
