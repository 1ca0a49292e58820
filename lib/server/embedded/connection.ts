import { resolve } from "node:path";
import type { Connection } from "@supabase/lite";
import { createPgliteConnection } from "@supabase/lite/pglite";
import { createPostgresConnection } from "@supabase/lite/postgres";
import { connectPostgres } from "../db/postgres.ts";
import type { Database } from "../db/transaction.ts";
import type { Settings } from "../settings.ts";
import { ensureDatabaseFolder, lockFolder } from "./data-folder.ts";
import { queueOn } from "./pglite.ts";

/** One database, as Auth and the game each want to see it. */
export interface SharedConnection {
  lite: Connection;
  db: Database;
  close(): Promise<void>;
}

/** In memory, unless given a folder. */
export async function connectPglite(folder?: string): Promise<SharedConnection> {
  const lite = await createPgliteConnection({ url: folder });
  const db = queueOn(lite.driver);
  lite.kysely = db;
  return { lite, db, close: () => db.destroy() };
}

export async function connect(settings: Settings): Promise<SharedConnection> {
  if (settings.DATABASE_URL) {
    const lite = createPostgresConnection({ url: settings.DATABASE_URL });
    // Lite's own driver encodes JSON twice, and crashes the process when a connection is cut inside a transaction.
    const db = connectPostgres(settings.DATABASE_URL);
    lite.kysely = db;
    return { lite, db, close: () => db.destroy() };
  }
  const folder = resolve(settings.SNSHERO_DATA_DIR);
  const unlock = lockFolder(folder);
  try {
    const connection = await connectPglite(await ensureDatabaseFolder(folder));
    return { ...connection, close: () => connection.close().finally(unlock) };
  } catch (error) {
    unlock();
    throw error;
  }
}
