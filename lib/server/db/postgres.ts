import { Kysely, PostgresDialect } from "kysely";
import pg from "pg";
import type { Database } from "./transaction.ts";

/** A Postgres server gives the same JavaScript values as the embedded database. */
function sameTypes(): pg.TypeOverrides {
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  types.setTypeParser(pg.types.builtins.TIMESTAMPTZ, String);
  return types;
}

/** A lost connection already fails the statement that was using it. An unheard "error" event would end the process. */
function ignore(): void {}

/** Postgres's codes for a connection that is failing or being ended. */
const LAST_WORDS = /^(08|57P)/;

function watch(client: pg.Client): void {
  client.on("error", ignore);
  // The socket closes a moment later, and until then the pool would hand it to the next request.
  client.connection.on("errorMessage", ({ code = "" }: pg.DatabaseError) => {
    if (LAST_WORDS.test(code)) client.end().catch(ignore);
  });
}

/** It names no prepared statement, so it works behind a transaction pooler. */
export function connectPostgres(url: string): Database {
  const pool = new pg.Pool({ connectionString: url, connectionTimeoutMillis: 30_000, types: sameTypes() });
  pool.on("error", ignore).on("connect", (client) => watch(client as pg.PoolClient & pg.Client));
  return new Kysely({ dialect: new PostgresDialect({ pool }) });
}
