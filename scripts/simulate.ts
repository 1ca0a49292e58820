import { parseArgs } from "node:util";
import { defaultContent } from "../lib/content/index.ts";
import { readConfig } from "../lib/game/play/config.ts";
import { SIMULATIONS } from "./bots/all.ts";
import { type BotSimulation, runSimulation } from "./bots/simulation.ts";

const MAX_RUNS = 1_000_000;
const USAGE = `Usage: npm run -s simulate -- <${[...SIMULATIONS.keys()].join("|")}> [--runs N] [--seed S]`;

function readArguments(): { simulation: BotSimulation; runs: number; seed: string } {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { runs: { type: "string", default: "100" }, seed: { type: "string", default: "1" } },
  });
  const simulation = SIMULATIONS.get(positionals.join(" "));
  if (!simulation)
    throw new Error(positionals.length > 0 ? `There is no mode "${positionals.join(" ")}".` : "Name a mode.");
  const runs = Number(values.runs);
  if (!Number.isInteger(runs) || runs < 1 || runs > MAX_RUNS)
    throw new Error(`--runs must be a whole number from 1 to ${MAX_RUNS}.`);
  return { simulation, runs, seed: values.seed };
}

try {
  const { simulation, runs, seed } = readArguments();
  const report = await runSimulation(simulation, readConfig(defaultContent), runs, seed);
  console.log(JSON.stringify(report));
  process.exitCode = report.violations > 0 ? 1 : 0;
} catch (error) {
  console.error(`${error instanceof Error ? error.message : error}\n${USAGE}`);
  process.exitCode = 2;
}
