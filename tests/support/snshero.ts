import { resolve } from "node:path";
import { createClient, SETUP_TOKEN } from "../../scripts/harness/client.ts";
import { startProcess } from "../../scripts/harness/process.ts";

/** The `snshero` command, as typed in a folder. It is this checkout's, unless given an installed one. */
export function snsheroIn(folder: string, program = resolve("scripts/cli/snshero.mjs"), base = {}) {
  const start = (args: string[], env: Record<string, string> = {}) =>
    startProcess(program, args, { SNSHERO_SETUP_TOKEN: SETUP_TOKEN, ...base, ...env }, folder);
  return {
    start,
    async run(args: string[], env?: Record<string, string>) {
      const command = start(args, env);
      return { code: await command.exited, output: command.output() };
    },
  };
}

export function clientAt(url: string) {
  return createClient(fetch, `${url}/api/v1`, url);
}
