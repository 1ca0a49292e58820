import { forgivenUntil, type QueueDelay, queueDelayAfter } from "../../game/modes/live/queue-delay.ts";
import { fromTimestamp, toTimestamp } from "../db/time.ts";
import type { Transaction } from "../db/transaction.ts";
import type { ServerContext } from "../players/context.ts";

export async function readQueueDelay(tx: Transaction, context: ServerContext): Promise<QueueDelay | undefined> {
  const seats = await tx
    .selectFrom("private.live_seats")
    .select("dodged_at")
    .where("player_id", "=", context.playerId)
    .where("dodged_at", ">", toTimestamp(forgivenUntil(context)))
    .$narrowType<{ dodged_at: string }>()
    .execute();
  return queueDelayAfter(
    seats.map(({ dodged_at }) => fromTimestamp(dodged_at)),
    context,
  );
}
