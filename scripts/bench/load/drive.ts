import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { Agent, request } from "node:http";
import { at, range } from "../../../lib/game/kernel/lists.ts";
import type { Installation, LoadPlayer, Usage } from "./installation.ts";
import type { Workload } from "./workloads.ts";

export const CONNECTIONS = 16;

/** What was used during the round, and the memory at its end. */
export interface Round extends Usage {
  latenciesMs: number[];
  elapsedMs: number;
}

/** A round ends at whichever comes first. */
export interface Length {
  seconds: number;
  requests?: number;
}

/** Plain `node:http`, because the driver shares the machine and `fetch` costs several times as much. */
async function send(agent: Agent, url: string, workload: Workload, player: LoadPlayer): Promise<Buffer[]> {
  const body = JSON.stringify(workload.bodyFor(player));
  const headers = {
    Authorization: `Bearer ${player.token}`,
    "Content-Type": "application/json",
    "Idempotency-Key": randomUUID(),
  };
  const method = body ? "POST" : "GET";
  const [response] = await once(request(url + workload.path, { agent, method, headers }).end(body), "response");
  const chunks: Buffer[] = [];
  await once(
    response.on("data", (chunk: Buffer) => chunks.push(chunk)),
    "end",
  );
  if (response.statusCode !== 200)
    throw new Error(`${body ?? workload.path} was answered ${response.statusCode}: ${Buffer.concat(chunks)}`);
  return chunks;
}

/**
 * Each connection sends its next request as soon as it has an answer, for the player who has waited longest, and lets
 * that player send `burst` requests in a row. Any answer but 200 fails the run.
 */
export async function drive(
  installation: Installation,
  workload: Workload,
  { seconds, requests = Infinity }: Length,
): Promise<Round> {
  const { url, players: queue, usage } = installation;
  const agent = new Agent({ keepAlive: true });
  const latenciesMs: number[] = [];
  const before = await usage();
  const start = performance.now();
  const goesOn = (): boolean => performance.now() < start + seconds * 1000 && latenciesMs.length < requests;

  async function serve(player: LoadPlayer): Promise<void> {
    for (let sent = 0; sent < workload.burst && goesOn(); sent++) {
      const sentAt = performance.now();
      const chunks = await send(agent, url, workload, player);
      latenciesMs.push(performance.now() - sentAt);
      workload.onAnswer?.(player, Buffer.concat(chunks).toString());
    }
    queue.push(player);
  }
  async function keepBusy(): Promise<void> {
    while (goesOn()) await serve(at(queue.splice(0, 1), 0));
  }
  await Promise.all(range(CONNECTIONS).map(keepBusy)).finally(() => agent.destroy());

  const elapsedMs = performance.now() - start;
  const after = await usage();
  return {
    latenciesMs,
    elapsedMs,
    serverCpuMs: after.serverCpuMs - before.serverCpuMs,
    postgresCpuMs: after.postgresCpuMs - before.postgresCpuMs,
    walBytes: after.walBytes - before.walBytes,
    historyBytes: after.historyBytes - before.historyBytes,
    residentBytes: after.residentBytes,
  };
}
