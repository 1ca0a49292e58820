import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { SetupError } from "../../lib/server/settings.ts";

const SOURCE_FOLDERS = ["app", "components", "lib"];
const SOURCE_FILES = ["next.config.ts", "postcss.config.json", "package-lock.json"];
const STAMP = ".next/built-from";

function sourceHash(): string {
  const found = SOURCE_FOLDERS.flatMap((folder) => readdirSync(folder, { recursive: true, withFileTypes: true }));
  const paths = found.filter((entry) => entry.isFile()).map((entry) => join(entry.parentPath, entry.name));
  const hash = createHash("sha256");
  for (const path of [...SOURCE_FILES, ...paths.sort()]) hash.update(path).update(readFileSync(path));
  return hash.digest("hex");
}

/** Builds unless the last build was made from these very sources. */
export function ensureBuild(): void {
  const hash = sourceHash();
  if (existsSync(STAMP) && readFileSync(STAMP, "utf8") === hash) return;
  console.log("Building the game (about a minute)...");
  // Webpack's lobby is 14 kB smaller than Turbopack's, which the lobby's budget needs.
  const build = spawnSync(process.execPath, ["node_modules/next/dist/bin/next", "build", "--webpack"], {
    stdio: "inherit",
    env: { ...process.env, NODE_ENV: "production" },
  });
  if (build.status !== 0) throw new SetupError("The build failed. Its messages are above.");
  writeFileSync(STAMP, hash);
}
