import { readFileSync } from "node:fs";
import { readBackup } from "../../lib/client/backup/format.ts";

/** A month-old game in the first format: its LocalStorage keys, and its backup. */
export function frozenSample() {
  const read = (name: string) => readFileSync(`tests/fixtures/format-1/${name}`, "utf8");
  const backup = read("backup.txt");
  return { keys: JSON.parse(read("save.json")) as Record<string, string>, backup, game: readBackup(backup) };
}
