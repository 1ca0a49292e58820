import { Kysely } from "kysely";
import { PostgresJSDialect } from "kysely-postgres-js";
import postgres from "postgres";
import type { Database } from "./transaction.ts";

function jsonType(oid: number): postgres.PostgresType {
  // JSON is sent as text that is already encoded, which the driver would otherwise encode again.
  const serialize = (value: unknown): string => (typeof value === "string" ? value : JSON.stringify(value));
  return { to: oid, from: [oid], serialize, parse: JSON.parse };
}

/** Makes a Postgres server give the same JavaScript values as the embedded database. */
export const POSTGRES_OPTIONS = {
  // Supabase's transaction pooler allows no prepared statements.
  prepare: false,
  connect_timeout: 10,
  onnotice: (): void => {},
  types: {
    json: jsonType(114),
    jsonb: jsonType(3802),
    bigint: { to: 20, from: [20], serialize: String, parse: Number },
    timestamptz: { to: 1184, from: [1184], serialize: String, parse: String },
  },
} satisfies postgres.Options<Record<string, postgres.PostgresType>>;

export function connectPostgres(url: string): Database {
  return new Kysely({ dialect: new PostgresJSDialect({ postgres: postgres(url, POSTGRES_OPTIONS) }) });
}
