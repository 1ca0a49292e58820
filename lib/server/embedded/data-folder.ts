import { closeSync, existsSync, mkdirSync, openSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { PGlite } from "@electric-sql/pglite";
import { tryLock } from "fs-native-extensions";
import { SetupError } from "../settings.ts";

/**
 * PGlite lets two processes open one folder, and they lose each other's commits. The operating system holds this lock
 * and drops it when the process ends, however it ends. Returns the function that releases it.
 */
export function lockFolder(folder: string): () => void {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const descriptor = openSync(join(folder, "lock"), "a");
  if (tryLock(descriptor)) return () => closeSync(descriptor);
  closeSync(descriptor);
  throw new SetupError(
    `Another copy of the game is using ${folder}. Stop it, or set SNSHERO_DATA_DIR to another folder.`,
  );
}

/** A new database is made beside its place and moved in whole, so an interrupted first start leaves nothing broken. */
export async function ensureDatabaseFolder(folder: string): Promise<string> {
  const path = join(folder, "database");
  if (existsSync(path)) return path;
  const unfinished = `${path}.new`;
  rmSync(unfinished, { recursive: true, force: true });
  await (await PGlite.create(unfinished)).close();
  renameSync(unfinished, path);
  return path;
}
