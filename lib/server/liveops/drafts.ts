import type { StoredDraft } from "../../contract/config.ts";
import { type Transaction, takeLock } from "../db/transaction.ts";
import { Problem } from "../http/problem.ts";

export async function readDraft(tx: Transaction, userId: string): Promise<StoredDraft> {
  const row = await tx
    .selectFrom("private.drafts")
    .select(["revision", "changes"])
    .where("user_id", "=", userId)
    .executeTakeFirst();
  return { revision: row?.revision ?? 0, changes: JSON.parse(row?.changes ?? "[]") };
}

export async function saveDraft(
  tx: Transaction,
  userId: string,
  { revision, changes }: StoredDraft,
): Promise<StoredDraft> {
  await takeLock(tx, `draft:${userId}`);
  if ((await readDraft(tx, userId)).revision !== revision) throw new Problem("stale_draft");
  const row = { revision: revision + 1, changes: JSON.stringify(changes) };
  await tx
    .insertInto("private.drafts")
    .values({ user_id: userId, ...row })
    .onConflict((conflict) => conflict.column("user_id").doUpdateSet(row))
    .execute();
  return { revision: row.revision, changes };
}
