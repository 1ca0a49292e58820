import { type RawBuilder, sql } from "kysely";
import type { Database, Transaction } from "../db/transaction.ts";

const BATCH_ROWS = 500;
const OWN_SCHEMA = sql`nspname !~ '^pg_' and nspname <> 'information_schema'`;

interface Column {
  name: string;
  type: string;
}

async function rowsOf<Row>(db: Database, query: RawBuilder<Row>): Promise<Row[]> {
  return (await query.execute(db)).rows;
}

/** Names come with their schema, quoted for SQL. */
export async function listTables(db: Database): Promise<string[]> {
  const query = sql<{ name: string }>`select format('%I.%I', nspname, relname) as name
    from pg_class join pg_namespace on pg_namespace.oid = relnamespace where relkind = 'r' and ${OWN_SCHEMA} order by 1`;
  return (await rowsOf(db, query)).map(({ name }) => name);
}

/** Without those that the database computes. */
function listColumns(db: Database, table: string): Promise<Column[]> {
  const query = sql<Column>`select quote_ident(attname) as name, format_type(atttypid, atttypmod) as type
    from pg_attribute where attrelid = ${table}::text::regclass and attnum > 0 and not attisdropped and attgenerated = ''`;
  return rowsOf(db, query);
}

/** Values travel in Postgres's own text form, so JavaScript rounds no number or time, and JSON's null stays JSON's. */
async function copyTable(from: Transaction, to: Transaction, table: string): Promise<number> {
  const columns = await listColumns(from, table);
  const asText = `to_json(array[${columns.map(({ name }) => `${name}::text`)}])::text`;
  const insert = sql.raw(`insert into ${table} (${columns.map(({ name }) => name)}) overriding system value
    select ${columns.map(({ type }, index) => `(value ->> ${index})::${type}`)}`);

  await sql.raw(`declare moving cursor for select ${asText} as line from ${table}`).execute(from);
  for (;;) {
    const batch = await rowsOf(from, sql.raw<{ line: string }>(`fetch ${BATCH_ROWS} from moving`));
    if (batch.length === 0) break;
    await sql`${insert} from json_array_elements(${`[${batch.map(({ line }) => line)}]`}::json)`.execute(to);
  }
  await sql`close moving`.execute(from);

  const summary = sql.raw<{ count: number; checksum: string | null }>(
    `select count(*), sum(('x' || left(md5(${asText}), 15))::bit(60)::bigint)::text as checksum from ${table}`,
  );
  const [[sent], [arrived]] = await Promise.all([rowsOf(from, summary), rowsOf(to, summary)]);
  if (!arrived || arrived.checksum !== sent?.checksum) throw new Error(`${table} did not arrive as it was sent`);
  return arrived.count;
}

async function copySequences(from: Transaction, to: Transaction): Promise<void> {
  const used = sql<{ name: string; value: string }>`select format('%I.%I', schemaname, sequencename) as name,
    last_value::text as value from pg_sequences where last_value is not null`;
  for (const { name, value } of await rowsOf(from, used)) await sql`select setval(${name}, ${value})`.execute(to);
}

/**
 * Replaces the rows of `to` with those of `from`, which has the same tables, and returns their number. Triggers are off
 * meanwhile, since what they would write is copied too, and foreign keys are checked at the end, so the order is free.
 * The tables' owner may do both without being a superuser.
 */
export async function copyRows(from: Transaction, to: Transaction): Promise<number> {
  const tables = await listTables(from);
  const keys = await rowsOf(
    to,
    sql<{ table: string; name: string; definition: string }>`select conrelid::regclass::text as table,
      quote_ident(conname) as name, pg_get_constraintdef(oid) as definition from pg_constraint where contype = 'f'`,
  );
  const run = (statements: string[]): Promise<unknown> => sql.raw(statements.join(";")).execute(to);

  // The checksums compare text, which these settings shape.
  for (const side of [from, to]) {
    await sql`set local timezone = 'UTC'; set local datestyle = 'ISO'; set local bytea_output = 'hex'`.execute(side);
  }
  await run(keys.map(({ table, name }) => `alter table ${table} drop constraint ${name}`));
  await run(tables.map((table) => `alter table ${table} disable trigger user; delete from ${table}`));
  let rows = 0;
  for (const table of tables) rows += await copyTable(from, to, table);
  await run(tables.map((table) => `alter table ${table} enable trigger user`));
  await run(keys.map(({ table, name, definition }) => `alter table ${table} add constraint ${name} ${definition}`));
  await run(tables.map((table) => `analyze ${table}`));
  await copySequences(from, to);
  return rows;
}
