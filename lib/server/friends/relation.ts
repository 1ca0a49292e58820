import { sql } from "kysely";
import type { Relation } from "../../contract/friends.ts";
import { Problem } from "../http/problem.ts";
import type { Visit } from "../live/visit.ts";
import { hasBlocked } from "../moderation/blocks.ts";
import { readPair, relationIn } from "./pairs.ts";

/** Only the caller's own block is refused. Being blocked looks like any request that gets no answer. */
export async function refuseBlocked({ tx }: Visit, otherId: string): Promise<void> {
  const { blocked } = await tx.selectNoFrom(hasBlocked(sql`${otherId}::uuid`).as("blocked")).executeTakeFirstOrThrow();
  if (blocked) throw new Problem("friend_blocked");
}

export async function relationWith(visit: Visit, otherId: string): Promise<Relation> {
  await refuseBlocked(visit, otherId);
  return relationIn(await readPair(visit.tx, visit.playerId, otherId, visit.now));
}
