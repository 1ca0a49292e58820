import postgres from "postgres";
import startPostgres from "../../scripts/harness/postgres-server.ts";

/** The tests make a hundred databases and cut no power, so their server need not wait for the disk, or tidy up. */
export default async function startTestPostgres() {
  const stop = await startPostgres();
  if (!process.env.TEST_POSTGRES_URL) return stop;
  const superuser = postgres(`${process.env.TEST_POSTGRES_URL}/postgres`);
  for (const setting of ["fsync", "full_page_writes", "autovacuum"])
    await superuser`alter system set ${superuser(setting)} = off`;
  await superuser`select pg_reload_conf()`;
  await superuser.end();
  return stop;
}
