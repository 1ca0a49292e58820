import { fromTimestamp, toTimestamp } from "./time.ts";
import type { Transaction } from "./transaction.ts";

export interface RateLimit {
  attempts: number;
  windowMs: number;
}

/** Counts one attempt, and returns the seconds to wait if it was one too many. */
export async function countAttempt(
  tx: Transaction,
  key: string,
  limit: RateLimit,
  now: number,
): Promise<number | undefined> {
  const expired = tx.selectFrom("private.rate_limits").select("key").where("resets_at", "<=", toTimestamp(now));
  await tx.deleteFrom("private.rate_limits").where("key", "in", expired.forUpdate().skipLocked()).execute();
  const window = await tx
    .insertInto("private.rate_limits")
    .values({ key, hits: 1, resets_at: toTimestamp(now + limit.windowMs) })
    .onConflict((conflict) =>
      conflict.column("key").doUpdateSet((eb) => ({ hits: eb("private.rate_limits.hits", "+", 1) })),
    )
    .returningAll()
    .executeTakeFirstOrThrow();
  return window.hits > limit.attempts ? Math.ceil((fromTimestamp(window.resets_at) - now) / 1000) : undefined;
}

export async function forgetAttempts(tx: Transaction, key: string): Promise<void> {
  await tx.deleteFrom("private.rate_limits").where("key", "=", key).execute();
}
