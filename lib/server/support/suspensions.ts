import { toTimestamp } from "../db/time.ts";
import type { Transaction } from "../db/transaction.ts";
import { type Actor, recordAudit } from "../liveops/audit.ts";
import { requireAccount } from "./directory.ts";

/** Asking for what is already so changes nothing and logs nothing. */
export async function setSuspended(
  tx: Transaction,
  actor: Actor,
  playerId: string,
  { suspended, reason }: { suspended: boolean; reason: string },
): Promise<void> {
  const { id } = await requireAccount(tx, playerId);
  const change = suspended
    ? tx
        .insertInto("private.suspensions")
        .values({ player_id: id, reason, created_at: toTimestamp(actor.now) })
        .onConflict((conflict) => conflict.doNothing())
        .returning("player_id")
    : tx.deleteFrom("private.suspensions").where("player_id", "=", id).returning("player_id");
  if (!(await change.executeTakeFirst())) return;
  await recordAudit(tx, actor, {
    action: suspended ? "player.suspend" : "player.restore",
    subject: id,
    reason,
    before: { suspended: !suspended },
    after: { suspended },
  });
}
