import { sql } from "kysely";
import type { Standing } from "../contract/game.ts";
import { toTimestamp } from "../db/time.ts";
import type { Transaction } from "../db/transaction.ts";
import { Problem } from "../http/problem.ts";

export interface FullStanding extends Standing {
  staff: boolean;
  /** A grant or a take-back waits to be applied. */
  pending: boolean;
}

/** All that staff have decided about the caller, in one query. */
export function readStanding(tx: Transaction, now: number): Promise<FullStanding> {
  return tx
    .selectFrom(sql<FullStanding>`private.standing(${toTimestamp(now)})`.as("standing"))
    .selectAll()
    .executeTakeFirstOrThrow();
}

/** Staff play on during maintenance, so that they can try a fix before letting everyone back in. */
export function requireGoodStanding({ suspended, maintenance, staff }: FullStanding): void {
  if (suspended) throw new Problem("suspended");
  if (maintenance && !staff) throw new Problem("maintenance", {}, { notice: maintenance });
}
