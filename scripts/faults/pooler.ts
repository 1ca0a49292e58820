import { writeFileSync } from "node:fs";
import { join } from "node:path";
import postgres from "postgres";
import type { Cluster } from "../harness/postgres-server.ts";
import { startProcess } from "../harness/process.ts";
import { freePort } from "../harness/server.ts";
import { Service } from "./service.ts";

/** Fewer than the instances' connections, so each of Postgres's serves many callers in turn. */
const POOL_SIZE = 6;

/** As on hosted Supabase: the Data API's roles exist, and an owner that is no superuser makes the game's own. */
async function createOwnedDatabase(cluster: Cluster): Promise<void> {
  const superuser = postgres(`${cluster.url}/postgres`);
  await superuser.unsafe(`
    create role anon noinherit; create role authenticated noinherit;
    create role game login createrole nosuperuser; grant anon, authenticated to game`);
  await superuser`create database game owner game`;
  await superuser.end();
}

/** PgBouncer in transaction mode, in front of an empty database. */
export async function startPooler(program: string, cluster: Cluster): Promise<{ pooler: Service; url: string }> {
  await createOwnedDatabase(cluster);
  const port = await freePort();
  const [settings, users] = [join(cluster.folder, "pgbouncer.ini"), join(cluster.folder, "users.txt")];
  writeFileSync(users, '"game" ""\n');
  const lines = [
    "[databases]",
    `game = host=127.0.0.1 port=${cluster.port}`,
    "[pgbouncer]",
    "listen_addr = 127.0.0.1",
    `listen_port = ${port}`,
    "unix_socket_dir =",
    "auth_type = trust",
    `auth_file = ${users}`,
    "pool_mode = transaction",
    `default_pool_size = ${POOL_SIZE}`,
    "server_round_robin = 1",
    "server_login_retry = 1",
  ];
  writeFileSync(settings, `${lines.join("\n")}\n`);
  // PgBouncer refuses to run as root.
  const user = process.getuid?.() === 0 ? ["--user=nobody"] : [];
  const pooler = new Service(() => startProcess(program, [...user, settings], {}), /process up/);
  await pooler.start();
  return { pooler, url: `postgres://game@127.0.0.1:${port}/game` };
}
