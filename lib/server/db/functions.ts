import { sql } from "kysely";
import type { Transaction } from "./transaction.ts";

/** Calls a function of the private schema. */
export async function callFunction<T>(tx: Transaction, name: string, values: unknown[] = []): Promise<T> {
  const row = await tx
    .selectNoFrom(sql<T>`private.${sql.id(name)}(${sql.join(values)})`.as("result"))
    .executeTakeFirstOrThrow();
  return row.result as T;
}
