import { sql } from "kysely";
import { type Friend, type FriendsView, type Listed, PRESENCES } from "../../contract/friends.ts";
import type { Face } from "../../contract/live.ts";
import type { Slices } from "../../game/kernel/slice.ts";
import { seasonRatings } from "../../game/systems/friends/ratings.ts";
import { fromTimestamp } from "../db/time.ts";
import type { Visit } from "../live/visit.ts";
import { publishedVersion } from "../liveops/versions.ts";
import { ownCode } from "./codes.ts";
import { screenedFace } from "./face.ts";

/** Older ones show as these are answered. */
const RECEIVED_SHOWN = 50;

interface FriendRow extends Pick<Friend, "id" | "presence" | "record" | "invitation"> {
  face: Face;
  ranked: Slices[string] | null;
  quiet_until: string | null;
}

export async function readFriends(visit: Visit): Promise<FriendsView> {
  const { tx, now } = visit;
  const { config } = await publishedVersion(tx, now);
  const code = await ownCode(visit);
  const rows = await tx.selectFrom(sql<FriendRow>`private.friend_list()`.as("list")).selectAll().execute();
  const friends = rows.map(({ face, ranked, quiet_until, ...row }) => ({
    ...row,
    ...screenedFace(config, face),
    ratings: seasonRatings({ modes: ranked ? { ranked } : {} }, { config, now }),
    quietUntil: quiet_until ? fromTimestamp(quiet_until) : null,
  }));
  friends.sort((a, b) => PRESENCES.indexOf(a.presence) - PRESENCES.indexOf(b.presence) || a.id - b.id);

  const requests = await tx
    .selectFrom(sql<{ id: number; sent: boolean; face: Face }>`private.friend_requests(${RECEIVED_SHOWN})`.as("list"))
    .selectAll()
    .orderBy("id", "desc")
    .execute();
  const listed = (wanted: boolean): Listed[] =>
    requests.filter(({ sent }) => sent === wanted).map(({ id, face }) => ({ id, ...screenedFace(config, face) }));
  return { code, friends, received: listed(false), sent: listed(true) };
}

/** Other pages then stop telling of these requests, and of older ones. */
export async function markRequestsSeen({ tx, playerId }: Visit, { received: [newest] }: FriendsView): Promise<void> {
  if (!newest) return;
  await tx
    .updateTable("private.friends")
    .set({ seen: true })
    .where("other_id", "=", playerId)
    .where("id", "<=", newest.id)
    .where("seen", "=", false)
    .execute();
}
