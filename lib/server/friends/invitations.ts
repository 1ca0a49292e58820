import type { InvitationTerms } from "../../contract/live.ts";
import { MINUTE_MS } from "../../game/kernel/time.ts";
import { callFunction } from "../db/functions.ts";
import { secondsUntil } from "../db/rate-limits.ts";
import { fromTimestamp, toTimestamp } from "../db/time.ts";
import { Problem } from "../http/problem.ts";
import { acceptInvitation, invite } from "../live/actions.ts";
import { lockPairing, othersIn, ownOffer } from "../live/offers.ts";
import { lockPlayer, type Visit } from "../live/visit.ts";
import { publishedVersion } from "../liveops/versions.ts";
import { lockPairOf, relationIn } from "./pairs.ts";

/** If the friend has an invitation open for the caller, this accepts it, so two who invite each other meet. */
export async function inviteFriend(visit: Visit, id: number, terms: InvitationTerms): Promise<void> {
  const { tx, playerId, now } = visit;
  const { config } = await publishedVersion(tx, now);
  await lockPlayer(visit);
  const pair = await lockPairOf(tx, playerId, id, now);
  const { own, theirs } = pair;
  if (!own || !theirs || relationIn(pair) !== "friends" || (await callFunction(tx, "is_barred", [own.other_id])))
    throw new Problem("friend_gone");

  const room = await callFunction<string | null>(tx, "invitation_from", [theirs.id]);
  if (room && (await othersIn(tx, { kind: "invitation", room }, { config, now })).length > 0)
    return acceptInvitation(visit, room);
  const seconds = own.quiet_until ? secondsUntil(fromTimestamp(own.quiet_until), now) : 0;
  if (seconds > 0) throw new Problem("friend_declined", { seconds, minutes: Math.ceil(seconds / 60) });

  await invite(visit, terms, own.id);
  const madeAt = (await ownOffer(tx, playerId))?.madeAt ?? now;
  await tx
    .updateTable("private.friends")
    .set({ invited_until: toTimestamp(madeAt + config.liveBattles.liveInvitationMinutes * MINUTE_MS) })
    .where("id", "=", own.id)
    .execute();
}

export async function declineInvitation({ tx, now }: Visit, code: string): Promise<void> {
  const { quietMinutes } = (await publishedVersion(tx, now)).config.friends;
  await lockPairing(tx);
  await callFunction(tx, "decline_invitation", [code, toTimestamp(now + quietMinutes * MINUTE_MS)]);
}
