import { type Kysely, type Transaction as KyselyTransaction, type RawBuilder, sql } from "kysely";
import { at } from "../../game/kernel/lists.ts";
import { Problem } from "../http/problem.ts";
import { gameTime } from "./game-time.ts";
import type { Tables } from "./tables.generated.ts";

export type Database = Kysely<Tables>;
export type Transaction = KyselyTransaction<Tables>;

/** Runs `work` in one transaction, as the caller. */
export type InTransaction = <T>(work: (tx: Transaction) => Promise<T>) => Promise<T>;

export interface Caller {
  id: string;
  email: string;
  /** If given, nothing is done for the caller once this session has ended. */
  sessionId?: string;
  /** `id` is that of a guest's seat in a live battle, and no account's. */
  isGuest?: true;
}

/** The settings are local to the transaction, which a transaction pooler requires. */
function actFor(caller: Caller | null): RawBuilder<unknown> {
  const claims = JSON.stringify(caller ? { sub: caller.id, email: caller.email, session_id: caller.sessionId } : {});
  return sql`select
    set_config('role', 'game_server', true),
    set_config('game.time', ${gameTime()}, true),
    set_config('request.jwt.claims', ${claims}, true),
    set_config('request.jwt.claim.sub', ${caller?.id ?? ""}, true),
    private.require_session(${caller?.sessionId ?? null}, ${caller?.id ?? null})`;
}

function refuseEndedSession(error: { constraint?: string }): never {
  throw error.constraint === "live_session" ? new Problem("sign_in_required") : error;
}

/**
 * How a request reaches the database: one transaction as `game_server`, with the caller's claims, so row-level
 * security is in force. Given a transaction, it goes on in that one.
 */
export function asCaller<T>(db: Database, caller: Caller | null, work: (tx: Transaction) => Promise<T>): Promise<T> {
  async function run(tx: Transaction): Promise<T> {
    await actFor(caller).execute(tx).catch(refuseEndedSession);
    return work(tx);
  }
  return db.isTransaction ? run(db as Transaction) : db.transaction().execute(run);
}

/**
 * `asCaller` in one round trip, for work that is one PL/pgSQL function of the private schema. A statement cannot set its
 * own timeout, but it can limit its waits for locks, so Postgres keeps no crowd of calls that nobody is waiting for.
 */
export async function callAsCaller<T>(
  db: Database,
  caller: Caller | null,
  name: string,
  values: unknown[],
): Promise<T> {
  const call = sql<{ result: T }>`select private.${sql.id(name)}(${sql.join(values)}) as result
    from (${actFor(caller)}, set_config('lock_timeout', '10s', true)) as settings`;
  return at((await call.execute(db).catch(refuseEndedSession)).rows, 0).result;
}

/** Makes other transactions that take the same name wait until this one ends. */
export async function takeLock(tx: Transaction, name: string): Promise<void> {
  await sql`select pg_advisory_xact_lock(hashtext(${name}))`.execute(tx);
}
