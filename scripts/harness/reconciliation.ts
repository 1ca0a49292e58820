import type { Reconciliation } from "../../lib/contract/reconciliation.ts";
import type { User } from "./client.ts";

/** Every page of the check that staff run. */
export async function reconciliationPages(staff: User): Promise<Reconciliation[]> {
  const pages: Reconciliation[] = [];
  do {
    const before = pages.at(-1)?.next;
    const { status, text, body } = await staff.call(`/admin/reconciliation${before ? `?before=${before}` : ""}`);
    if (status !== 200) throw new Error(`Not reconciled: ${text}`);
    pages.push(body);
  } while (pages.at(-1)?.next);
  return pages;
}

/** Adds players whose books agree, each with this many ledger entries of 1 SNS. */
export function crowdSql(name: string, players: number, entries: number): string {
  const crowd = `(select md5('${name}' || n)::uuid as id, n from generate_series(1, ${players}) n) crowd`;
  return `
    insert into auth.users (id, email) select id, '${name}' || n || '@example.com' from ${crowd};
    insert into profiles (id, balance, created_at, active_at) select id, ${entries}, now(), now() from ${crowd};
    insert into private.players (id, version, state) select id, 0, '{"balance": ${entries}}' from ${crowd};
    insert into ledger (player_id, amount, balance, reason, subject, created_at)
    select id, 1, entry, 'grant', '', now() from ${crowd}, generate_series(1, ${entries}) entry`;
}
