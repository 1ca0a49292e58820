import type { Config } from "../../lib/game/kernel/definition.ts";
import { sum } from "../../lib/game/kernel/lists.ts";
import { Table } from "./table.ts";

export interface Run {
  won: boolean;
  /** Each figure is averaged over the runs that have it. */
  figures: Record<string, number>;
}

export type Mode = (table: Table, index: number) => Promise<Run>;

export interface Report {
  runs: number;
  finished: number;
  won: number;
  violations: number;
  means: Record<string, number>;
}

function meansOf(runs: Run[]): Record<string, number> {
  const names = [...new Set(runs.flatMap((run) => Object.keys(run.figures)))].sort();
  return Object.fromEntries(
    names.map((name) => {
      const values = runs.flatMap((run) => run.figures[name] ?? []);
      return [name, Number((sum(values) / values.length).toFixed(3))];
    }),
  );
}

export async function runMode(mode: Mode, config: Config, runs: number, seed: string): Promise<Report> {
  const finished: Run[] = [];
  for (let index = 0; index < runs; index++) {
    try {
      const table = new Table(config, `${seed}:${index}`);
      const run = await mode(table, index);
      table.verify();
      finished.push(run);
    } catch (error) {
      console.error(`Violation in run ${index} of seed ${seed}: ${error instanceof Error ? error.message : error}`);
    }
  }
  const won = finished.filter((run) => run.won).length;
  return { runs, finished: finished.length, won, violations: runs - finished.length, means: meansOf(finished) };
}
