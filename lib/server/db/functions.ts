import { sql } from "kysely";
import type { Transaction } from "./transaction.ts";

/** Calls a function of the private schema that takes no arguments. */
export async function callFunction<T>(tx: Transaction, name: string): Promise<T> {
  const row = await tx.selectNoFrom(sql<T>`private.${sql.id(name)}()`.as("result")).executeTakeFirstOrThrow();
  return row.result as T;
}
