import { type Kysely, type Transaction as KyselyTransaction, sql } from "kysely";
import type { Tables } from "./tables.generated.ts";

export type Database = Kysely<Tables>;
export type Transaction = KyselyTransaction<Tables>;

export interface Caller {
  id: string;
  email: string;
}

/**
 * The only way that a request reaches the database: one transaction as `game_server`, with the caller's claims, so
 * row-level security is in force. The settings are local, which a transaction pooler requires.
 */
export function asCaller<T>(db: Database, caller: Caller | null, work: (tx: Transaction) => Promise<T>): Promise<T> {
  const claims = JSON.stringify(caller ? { sub: caller.id, email: caller.email } : {});
  return db.transaction().execute(async (tx) => {
    await sql`select
      set_config('role', 'game_server', true),
      set_config('request.jwt.claims', ${claims}, true),
      set_config('request.jwt.claim.sub', ${caller?.id ?? ""}, true)`.execute(tx);
    return work(tx);
  });
}

/** Makes other transactions that take the same name wait until this one ends. */
export async function takeLock(tx: Transaction, name: string): Promise<void> {
  await sql`select pg_advisory_xact_lock(hashtext(${name}))`.execute(tx);
}
