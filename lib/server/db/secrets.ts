import { freshSeed } from "../entropy.ts";
import type { Database } from "./transaction.ts";

/** Made on first use and kept in the database, so that every instance has the same one. Needs the owner's rights. */
export async function storedSecret(db: Database, name: "jwt" | "setup_token"): Promise<string> {
  await db
    .insertInto("private.secrets")
    .values({ name, value: freshSeed() })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  const row = await db.selectFrom("private.secrets").select("value").where("name", "=", name).executeTakeFirstOrThrow();
  return row.value;
}
