import type { PGlite } from "@electric-sql/pglite";
import {
  CompiledQuery,
  type DatabaseConnection,
  type Driver,
  Kysely,
  PostgresAdapter,
  PostgresIntrospector,
  PostgresQueryCompiler,
  type QueryResult,
} from "kysely";
import type { Database } from "../db/transaction.ts";

/** PGlite has no autovacuum, so each command would leave a dead copy of a save on the disk for good. */
export const TURNS_BETWEEN_VACUUMS = 2000;

function connectionTo(pglite: PGlite): DatabaseConnection {
  return {
    async executeQuery<Row>({ sql, parameters }: CompiledQuery): Promise<QueryResult<Row>> {
      // As with the Postgres driver, text without parameters may hold several statements.
      const result = parameters.length > 0 ? await pglite.query(sql, [...parameters]) : (await pglite.exec(sql)).at(-1);
      return { rows: (result?.rows ?? []) as Row[], numAffectedRows: BigInt(result?.affectedRows ?? 0) };
    },
    streamQuery(): never {
      throw new Error("PGlite cannot stream");
    },
  };
}

/** PGlite is one session. Shared without a queue, a caller's statement would run inside another's transaction and role. */
function queueingDriver(pglite: PGlite): Driver {
  const connection = connectionTo(pglite);
  const run = async (statement: string): Promise<void> => {
    await connection.executeQuery(CompiledQuery.raw(statement));
  };
  const waiting: (() => void)[] = [];
  let taken = false;
  let turns = 0;
  const acquireConnection = async (): Promise<DatabaseConnection> => {
    if (taken) await new Promise<void>((resolve) => waiting.push(resolve));
    taken = true;
    return connection;
  };
  return {
    init: async () => {},
    acquireConnection,
    async releaseConnection(): Promise<void> {
      if (++turns % TURNS_BETWEEN_VACUUMS === 0) await run("vacuum").catch(console.error);
      const next = waiting.shift();
      taken = next !== undefined;
      next?.();
    },
    beginTransaction: () => run("begin"),
    commitTransaction: () => run("commit"),
    rollbackTransaction: () => run("rollback"),
    async destroy(): Promise<void> {
      await acquireConnection();
      await pglite.close();
    },
  };
}

export function queueOn(pglite: PGlite): Database {
  return new Kysely({
    dialect: {
      createDriver: () => queueingDriver(pglite),
      createAdapter: () => new PostgresAdapter(),
      createIntrospector: (db) => new PostgresIntrospector(db),
      createQueryCompiler: () => new PostgresQueryCompiler(),
    },
  });
}
