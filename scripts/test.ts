import { spawnSync } from "node:child_process";
import { DENO, EDGE_FUNCTION_TYPES } from "./harness/deno.ts";
import { CHROMIUM, CHROMIUM_SHELL, findOrInstall, POSTGRES } from "./harness/tools.ts";
import { ensureBuild } from "./launch/build.ts";

const failed: string[] = [];

function step(name: string, command: string): void {
  console.log(`\n=== ${name} ===`);
  if (spawnSync(command, { shell: true, stdio: "inherit" }).status !== 0) failed.push(name);
}

const missing = [CHROMIUM, POSTGRES].filter((tool) => !findOrInstall(tool));
findOrInstall(CHROMIUM_SHELL);

step("Biome", "npx biome ci --error-on-warnings");
step("Types", "npx tsc");
step("Deno", `node ${DENO} check ${EDGE_FUNCTION_TYPES.join(" ")}`);
await ensureBuild();
step("Vitest", "npx vitest run");
if (!missing.includes(CHROMIUM)) step("Playwright", "npx playwright test");

for (const { name, neededBy, howToGet } of missing) {
  console.log(`\nLeft out: ${neededBy}. ${name} is missing and could not be installed: ${howToGet}.`);
  if (process.env.CI) failed.push(`${name} (required under CI)`);
}
console.log(failed.length > 0 ? `\nFailed: ${failed.join(", ")}` : "\nEvery check that ran has passed.");
process.exitCode = failed.length > 0 ? 1 : 0;
