import { expect } from "@playwright/test";
import postgres from "postgres";

/** Notes every row of a database, to which `rewind` returns it while its server runs on. */
export async function markDatabase(databaseUrl: string) {
  // A superuser, who may switch off the triggers that keep the logs from being changed.
  const sql = postgres(`${process.env.TEST_POSTGRES_URL}${new URL(databaseUrl).pathname}`, {
    max: 1,
    // The copies are temporary tables, which last as long as the connection.
    max_lifetime: null,
  });
  await sql`set session_replication_role = replica`;
  const tables = (await sql`select relid::regclass::text as name from pg_stat_user_tables`).map(({ name }) => name);
  const steps = tables.map((table) => `delete from ${table}`);
  for (const [index, table] of tables.entries()) {
    const { count } = await sql.unsafe(`create temporary table marked_${index} as table ${table}`);
    if (count > 0) steps.push(`insert into ${table} overriding system value table marked_${index}`);
  }
  const atWork = () => sql`
    select query from pg_stat_activity
    where datname = current_database() and backend_type = 'client backend' and state <> 'idle' and pid <> pg_backend_pid()`;

  return {
    async rewind() {
      // The last request of a closed browser may still be writing.
      await expect.poll(async () => [...(await atWork())]).toEqual([]);
      await sql.unsafe(steps.join(";"));
    },
    close: () => sql.end(),
  };
}
