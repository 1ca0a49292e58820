// Runs the benchmark that is named, or all of them. Each has a process of its own, so that none warms up another.
import { spawnSync } from "node:child_process";

const BENCHMARKS = [
  "solver",
  "adviser",
  "puzzles",
  "operations",
  "load",
  "idle",
  "crowd",
  "start",
  "stalls",
  "segments",
  "backups",
  "browser",
  "refunds",
  "rehearsal",
  "reports",
];

const [first = "", ...rest] = process.argv.slice(2);
// Options without a name are the solver's.
const [names, options] = !first
  ? [BENCHMARKS, []]
  : first.startsWith("-")
    ? [["solver"], [first, ...rest]]
    : [[first], rest];

for (const name of names) {
  if (!BENCHMARKS.includes(name)) {
    console.error(`There is no benchmark "${name}". There are: ${BENCHMARKS.join(", ")}.`);
    process.exit(2);
  }
  console.log(`\n=== ${name} ===`);
  const { status } = spawnSync(process.execPath, ["scripts/run.mjs", `bench/${name}`, ...options], {
    stdio: "inherit",
  });
  if (status !== 0) process.exitCode = 1;
}
