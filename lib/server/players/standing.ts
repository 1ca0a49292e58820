import { sql } from "kysely";
import type { Standing } from "../../contract/game.ts";
import { toTimestamp } from "../db/time.ts";
import type { Transaction } from "../db/transaction.ts";
import { Problem } from "../http/problem.ts";

export interface FullStanding extends Standing {
  staff: boolean;
  /** A grant, a take-back or a live battle's result waits to be applied. */
  pending: boolean;
}

/** All that others have decided about the caller, in one query. */
export function readStanding(tx: Transaction, now: number): Promise<FullStanding> {
  const standing = sql<FullStanding>`private.full_standing(${toTimestamp(now)})`;
  return tx.selectFrom(standing.as("standing")).selectAll().executeTakeFirstOrThrow();
}

/** The part that the player is told. */
export function shownStanding({ suspended, maintenance, unread, inLiveBattle }: Standing): Standing {
  return { suspended, maintenance, unread, inLiveBattle };
}

/** Staff play on during maintenance, so that they can try a fix before letting everyone back in. */
export function inGoodStanding({ suspended, maintenance, staff }: FullStanding): boolean {
  return !suspended && (!maintenance || staff);
}

export function requireGoodStanding(standing: FullStanding): void {
  if (standing.suspended) throw new Problem("suspended");
  if (!inGoodStanding(standing)) throw new Problem("maintenance", {}, { notice: standing.maintenance });
}
