// `npm start`, with the floor's work behind its route. It also answers the benchmark's questions, a line of JSON each.
import { createInterface } from "node:readline";
import { sql } from "kysely";
import { currentHost } from "../../../lib/server/host.ts";

export interface Question {
  id: number;
  statement: string;
}

export interface Answer {
  rows: Record<string, string | number>[];
  cpuMs: number;
  residentBytes: number;
}

const { db } = await currentHost();

/** No sign-in, row-level security, rules or history, and an answer of a few bytes. */
async function floor(request: Request): Promise<Response> {
  const { id } = await request.json();
  const version = await db.transaction().execute(async (tx) => {
    const read = sql<{ state: { version: number } }>`select state from bench.saves where id = ${id} for update`;
    const state = (await read.execute(tx)).rows[0]?.state;
    if (!state) throw new Error(`The floor has no row ${id}`);
    state.version += 1;
    await sql`update bench.saves set version = ${state.version}, state = ${JSON.stringify(state)} where id = ${id}`.execute(
      tx,
    );
    return state.version;
  });
  return Response.json({ version });
}
Object.assign(globalThis, { snsheroFloor: floor });

const questions = createInterface(process.stdin);
questions.on("line", async (line) => {
  const { id, statement }: Question = JSON.parse(line);
  const { rows } = await sql.raw<Answer["rows"][number]>(statement).execute(db).catch(quit);
  const { user, system } = process.cpuUsage();
  const answer: Answer = {
    rows,
    cpuMs: (user + system) / 1000,
    residentBytes: process.memoryUsage.rss(),
  };
  console.log(`Answer ${id}: ${JSON.stringify(answer)}`);
});
// The benchmark has gone.
questions.on("close", () => process.exit(0));

function quit(error: Error): never {
  console.error(error.message);
  process.exit(1);
}

await import("../../start.ts");
