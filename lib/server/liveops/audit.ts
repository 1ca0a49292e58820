import type { AuditEntry } from "../contract/audit.ts";
import type { Page, PageQuery } from "../contract/paging.ts";
import { pageOf } from "../db/paging.ts";
import { fromTimestamp, toTimestamp } from "../db/time.ts";
import type { Caller, Transaction } from "../db/transaction.ts";

/** Who acts, and when. */
export interface Actor {
  caller: Caller;
  now: number;
}

type Act = Omit<AuditEntry, "id" | "at" | "actor">;

/** Call it in the transaction that makes the change, so that neither can exist without the other. */
export async function recordAudit(tx: Transaction, { caller, now }: Actor, act: Act): Promise<void> {
  await tx
    .insertInto("audit_log")
    .values({
      ...act,
      before: JSON.stringify(act.before),
      after: JSON.stringify(act.after),
      actor_id: caller.id,
      actor_email: caller.email,
      created_at: toTimestamp(now),
    })
    .execute();
}

export async function readAudit(tx: Transaction, query: PageQuery): Promise<Page<AuditEntry>> {
  const entries = tx
    .selectFrom("audit_log")
    .select(["id", "actor_email as actor", "action", "subject", "reason", "before", "after", "created_at"]);
  const { items, next } = await pageOf(entries, "id", query);
  return {
    items: items.map(({ created_at, ...entry }) => ({ ...entry, at: fromTimestamp(created_at) }) as AuditEntry),
    next,
  };
}
