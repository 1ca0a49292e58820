import { spawn } from "node:child_process";
import { once } from "node:events";

export interface CheckStep {
  name: string;
  command: string;
  /** Prints as it goes, for a step that runs alone. The others print when they end, so that their lines do not mix. */
  alone?: boolean;
}

export const LINT_STEP: CheckStep = { name: "Biome", command: "npx biome ci --error-on-warnings" };
export const TYPES_STEP: CheckStep = { name: "Types", command: "npx tsc" };

const results: { name: string; passed: boolean; time: string }[] = [];

function timeSince(startMs: number): string {
  return `${Math.round((performance.now() - startMs) / 1000)} s`;
}

/** Says whether it passed. */
export async function runStep({ name, command, alone }: CheckStep): Promise<boolean> {
  const start = performance.now();
  console.log(alone ? `\n=== ${name} ===` : `${name}...`);
  const child = spawn(command, { shell: true, stdio: alone ? "inherit" : ["ignore", "pipe", "pipe"] });
  const output: Buffer[] = [];
  for (const stream of [child.stdout, child.stderr]) stream?.on("data", (chunk) => output.push(chunk));
  const [code] = await once(child, "close");
  const [passed, time] = [code === 0, timeSince(start)];
  console.log(`\n=== ${name} ${passed ? "passed" : "FAILED"} in ${time} ===\n${Buffer.concat(output)}`);
  results.push({ name, passed, time });
  return passed;
}

/** Prints each step's time and the verdict, and sets the exit code. */
export function reportSteps(otherFailures: string[] = []): void {
  const failed = [...results.filter(({ passed }) => !passed).map(({ name }) => name), ...otherFailures];
  for (const { name, time } of [...results, { name: "In all", time: timeSince(0) }])
    console.log(`${time.padStart(7)}  ${name}`);
  console.log(failed.length > 0 ? `\nFailed: ${failed.join(", ")}` : "\nEvery check that ran has passed.");
  process.exitCode = failed.length > 0 ? 1 : 0;
}
