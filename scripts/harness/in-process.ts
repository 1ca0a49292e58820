import { sql } from "kysely";
import { createApi } from "../../lib/server/api.ts";
import { connect } from "../../lib/server/embedded/connection.ts";
import { hostOn } from "../../lib/server/embedded/open.ts";
import { startLogging } from "../../lib/server/log.ts";
import type { Host } from "../../lib/server/services.ts";
import { readSettings, type Settings } from "../../lib/server/settings.ts";
import { type Client, createClient, SETUP_TOKEN } from "./client.ts";
import { connectMigratedPglite } from "./pglite-template.ts";
import { createMigratedDatabase, hasPostgres } from "./postgres.ts";

export type Engine = "PGlite" | "Postgres";
export const ENGINES: Engine[] = hasPostgres ? ["PGlite", "Postgres"] : ["PGlite"];

/** A slow machine is no failure. */
const PATIENT = { DATABASE_TIMEOUT_MS: "60000" };

export interface TestHost extends Host {
  clock: { now: number };
  settings: Settings;
  client: Client;
  /** Runs SQL as the database's owner. */
  rows(text: string): Promise<Record<string, never>[]>;
}

export function clientOf(host: Host): Client {
  const api = createApi(host, "/api/v1");
  const send = async (request: Request): Promise<Response> =>
    new URL(request.url).pathname.startsWith("/api/") ? api.fetch(request) : host.auth.fetch(request);
  return createClient(send, "http://127.0.0.1:3000/api/v1", "http://127.0.0.1:3000");
}

/** The API and Auth on a real database, without a socket, and with a clock that the test moves. */
export async function openHost(
  engine: Engine = hasPostgres ? "Postgres" : "PGlite",
  env: Record<string, string> = {},
): Promise<TestHost> {
  const DATABASE_URL = engine === "Postgres" ? (env.DATABASE_URL ?? (await createMigratedDatabase())) : undefined;
  const settings = readSettings({
    DATABASE_URL,
    ...PATIENT,
    SNSHERO_SETUP_TOKEN: SETUP_TOKEN,
    LOG_LEVEL: "error",
    ...env,
  });
  startLogging(settings);
  const clock = { now: Date.UTC(2026, 5, 1, 3) };
  const host = await hostOn(
    DATABASE_URL ? await connect(settings) : await connectMigratedPglite(settings.DATABASE_TIMEOUT_MS),
    settings,
    () => clock.now,
  );
  return {
    ...host,
    clock,
    settings,
    client: clientOf(host),
    rows: async (text: string) => (await sql.raw<Record<string, never>>(text).execute(host.db)).rows,
  };
}
