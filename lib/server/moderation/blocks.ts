import { type Expression, type RawBuilder, sql } from "kysely";
import type { Block, SeenAt } from "../../contract/moderation.ts";
import { screenedNickname } from "../../game/systems/moderation/filter.ts";
import { fromTimestamp, toTimestamp } from "../db/time.ts";
import type { Transaction } from "../db/transaction.ts";
import { dismissRequests, endFriendship, lockPair, readPair } from "../friends/pairs.ts";
import { Problem } from "../http/problem.ts";
import type { Actor } from "../liveops/audit.ts";
import { publishedVersion } from "../liveops/versions.ts";
import { playerSeen } from "./sightings.ts";

/** Either of the caller and this player has blocked the other. Ask it wherever two players could meet. */
export function isBlockedEitherWay(player: Expression<unknown>): RawBuilder<boolean> {
  return sql`private.is_blocked(${player})`;
}

/** The caller has blocked this player. Lists ask this one, since a hidden name would tell the other of the block. */
export function hasBlocked(player: Expression<unknown>): RawBuilder<boolean> {
  return sql`coalesce(${player} in (select blocked_id from private.blocks), false)`;
}

export async function hasBlockedAnyone(tx: Transaction, playerId: string): Promise<boolean> {
  const blocks = tx.selectFrom("private.blocks").select("id").where("player_id", "=", playerId);
  return (await blocks.limit(1).execute()).length > 0;
}

export async function readBlocks(tx: Transaction, { caller, now }: Actor): Promise<{ items: Block[] }> {
  const { config } = await publishedVersion(tx, now);
  const rows = await tx
    .selectFrom("private.blocks")
    .select(["id", "nickname", "created_at"])
    .where("player_id", "=", caller.id)
    .orderBy("id", "desc")
    .execute();
  return {
    items: rows.map(({ id, nickname, created_at }) => ({
      id,
      nickname: screenedNickname(config, nickname),
      at: fromTimestamp(created_at),
    })),
  };
}

export async function block(tx: Transaction, { caller, now }: Actor, seen: SeenAt): Promise<void> {
  const { player_id: blocked_id, nickname } = await playerSeen(tx, caller.id, seen);
  if (!(await lockPair(tx, blocked_id))) throw new Problem("player_gone");
  const blocks = await tx
    .selectFrom("private.blocks")
    .select("blocked_id")
    .where("player_id", "=", caller.id)
    .execute();
  if (blocks.some((each) => each.blocked_id === blocked_id)) return;
  const most = (await publishedVersion(tx, now)).config.moderation.mostBlocks;
  if (blocks.length >= most) throw new Problem("too_many_blocks", { most });
  await tx
    .insertInto("private.blocks")
    .values({ player_id: caller.id, blocked_id, nickname, created_at: toTimestamp(now) })
    .execute();
  const pair = await readPair(tx, caller.id, blocked_id, now);
  await dismissRequests(tx, pair);
  await endFriendship(tx, pair);
}

export async function unblock(tx: Transaction, { caller }: Actor, id: number): Promise<void> {
  await tx.deleteFrom("private.blocks").where("player_id", "=", caller.id).where("id", "=", id).execute();
}
