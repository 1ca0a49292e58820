// Runs a TypeScript script, installing the project's packages first if they are missing or out of date.
// This one file is plain JavaScript, because it has to work before anything is installed.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));
process.env.NEXT_TELEMETRY_DISABLED ??= "1";

const [major = 0, minor = 0] = process.versions.node.split(".").map(Number);
if (major < 20 || (major === 20 && minor < 19)) {
  console.error(`SNSHero Revolution needs Node.js 20.19 or newer, and this is ${process.versions.node}.`);
  process.exit(1);
}

const STAMP = "node_modules/.installed-lockfile";

/** @returns {string} */
function lockfileHash() {
  return createHash("sha256").update(readFileSync("package-lock.json")).digest("hex");
}

if (!existsSync(STAMP) || readFileSync(STAMP, "utf8") !== lockfileHash()) {
  console.error("Installing packages (about a minute the first time)...");
  // Progress goes to stderr, so that a script's own output can be piped.
  const install = spawnSync("npm install --include=dev --no-audit --no-fund", { shell: true, stdio: ["ignore", 2, 2] });
  if (install.status !== 0) process.exit(install.status ?? 1);
  writeFileSync(STAMP, lockfileHash());
}

const { register } = await import("tsx/esm/api");
register();
const [script] = process.argv.splice(2, 1);
await import(`./${script}.ts`);
