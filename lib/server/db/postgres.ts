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

/** It names no prepared statement, so it works behind a transaction pooler. */
export function connectPostgres(url: string): Database {
  const pool = new pg.Pool({ connectionString: url, connectionTimeoutMillis: 30_000, types: sameTypes() });
  pool.on("error", ignore).on("connect", (client) => client.on("error", ignore));
  return new Kysely({ dialect: new PostgresDialect({ pool }) });
}
