import { sql } from "kysely";
import type { Restrictions } from "../../contract/game.ts";
import { toTimestamp } from "../db/time.ts";
import type { Transaction } from "../db/transaction.ts";
import { Problem } from "../http/problem.ts";

export interface FullRestrictions extends Restrictions {
  staff: boolean;
  /** A grant, a take-back or a live battle's result waits to be applied. */
  pending: boolean;
}

/** All that others have decided about the caller, in one query. */
export function readRestrictions(tx: Transaction, now: number): Promise<FullRestrictions> {
  const standing = sql<FullRestrictions>`private.full_standing(${toTimestamp(now)})`;
  return tx.selectFrom(standing.as("standing")).selectAll().executeTakeFirstOrThrow();
}

/** The part that the player is told. */
export function shownRestrictions({ suspended, maintenance, unread, inLiveBattle }: Restrictions): Restrictions {
  return { suspended, maintenance, unread, inLiveBattle };
}

/** Staff play on during maintenance, so that they can try a fix before letting everyone back in. */
export function isUnrestricted({ suspended, maintenance, staff }: FullRestrictions): boolean {
  return !suspended && (!maintenance || staff);
}

export function requireUnrestricted(standing: FullRestrictions): void {
  if (standing.suspended) throw new Problem("suspended");
  if (!isUnrestricted(standing)) throw new Problem("maintenance", {}, { notice: standing.maintenance });
}
