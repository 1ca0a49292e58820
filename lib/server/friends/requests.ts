import { sql } from "kysely";
import type { Acquaintance, Relation } from "../../contract/friends.ts";
import { DAY_MS } from "../../game/kernel/time.ts";
import { callFunction } from "../db/functions.ts";
import { countHits, secondsUntil } from "../db/rate-limits.ts";
import { toTimestamp } from "../db/time.ts";
import { Problem } from "../http/problem.ts";
import type { Visit } from "../live/visit.ts";
import { publishedVersion } from "../liveops/versions.ts";
import { playerSeen } from "../moderation/sightings.ts";
import { readRestrictions, requireUnrestricted } from "../players/restrictions.ts";
import { ownCode } from "./codes.ts";
import { type Consent, lockPair, readPair, relationIn } from "./pairs.ts";
import { refuseBlocked } from "./relation.ts";

type Answer = Pick<Consent, "expires_at" | "seen" | "declined">;

/** A suspended player is in no list and cannot be removed from one, so they take up no room. */
async function requireRoom({ tx, playerId, now }: Visit, most: number): Promise<void> {
  const { listed } = await tx
    .selectFrom("private.friends")
    .select(({ fn }) => fn.countAll<number>().as("listed"))
    .where("player_id", "=", playerId)
    .where(sql<boolean>`not withdrawn and coalesce(expires_at > ${toTimestamp(now)}, true)`)
    .where(sql<boolean>`not private.is_barred(other_id)`)
    .executeTakeFirstOrThrow();
  if (listed >= most) throw new Problem("too_many_friends", { most });
}

async function countRequest({ tx, playerId, now }: Visit, most: number): Promise<void> {
  const { hits, resetsAt } = await countHits(tx, `friend requests:${playerId}`, 1, DAY_MS, now);
  if (hits > most) throw new Problem("too_many_friend_requests", { most, seconds: secondsUntil(resetsAt, now) });
}

async function consent({ tx, playerId }: Visit, otherId: string, answer: Answer): Promise<void> {
  await tx
    .insertInto("private.friends")
    .values({ player_id: playerId, other_id: otherId, ...answer })
    .onConflict((conflict) => conflict.columns(["player_id", "other_id"]).doUpdateSet({ ...answer, withdrawn: false }))
    .execute();
}

/** Gives the caller's consent, which makes two friends if the other's stands. */
export async function askFriend(visit: Visit, seen: Acquaintance): Promise<Relation> {
  const { tx, playerId, now } = visit;
  requireUnrestricted(await readRestrictions(tx, now));
  await ownCode(visit);
  const { player_id: otherId } = await playerSeen(tx, playerId, seen);
  const limits = (await publishedVersion(tx, now)).config.friends;
  if (!(await lockPair(tx, otherId)) || (await callFunction(tx, "is_barred", [otherId])))
    throw new Problem("player_gone");
  await refuseBlocked(visit, otherId);
  const pair = await readPair(tx, playerId, otherId, now);
  const { own, theirs } = pair;
  if (own && !own.withdrawn) return relationIn(pair);
  await requireRoom(visit, limits.mostFriends);

  const blocked = await callFunction<boolean>(tx, "is_blocked", [otherId]);
  if (theirs && !theirs.withdrawn && !blocked) {
    const accepted = { expires_at: null, seen: true, declined: false };
    await consent(visit, otherId, accepted);
    await tx.updateTable("private.friends").set(accepted).where("id", "=", theirs.id).execute();
    return "friends";
  }
  if (!own) await countRequest(visit, limits.requestsPerDay);
  await consent(visit, otherId, {
    expires_at: toTimestamp(now + limits.requestDays * DAY_MS),
    seen: own?.seen ?? false,
    declined: blocked || (own?.declined ?? false),
  });
  return "sent";
}
