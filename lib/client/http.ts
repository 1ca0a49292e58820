import { CLOCK_HEADER } from "../contract/headers.ts";
import { Refused } from "./refused.ts";

export const API_PATH = "/api/v1";
const DEFAULT_TIMEOUT_MS = 15_000;

export interface RequestOptions {
  method?: "GET" | "POST" | "PUT" | "DELETE";
  body?: unknown;
  headers?: Record<string, string>;
  timeoutMs?: number;
  /** The request outlives the page. */
  keepalive?: true;
  /** The answer is a `Blob`, which the browser may keep on disk, and takes as long as it needs. */
  asFile?: true;
}

let serverLead = 0;

/** The server's clock, as of its last answer. */
export function serverNow(): number {
  return Date.now() + serverLead;
}

export async function fetchJson<Answer>(url: string, options: RequestOptions = {}): Promise<Answer> {
  const { body, headers, asFile, timeoutMs = DEFAULT_TIMEOUT_MS } = options;
  const hasBody = body !== undefined;
  const unreachable = (error: unknown): never => {
    // An answer that arrived whole and is not JSON is a fault.
    throw error instanceof SyntaxError ? error : new Refused("offline");
  };
  const response = await fetch(url, {
    method: options.method ?? (hasBody ? "POST" : "GET"),
    // Made here, because fetch reports a bad header just as it does a lost network.
    headers: new Headers({ ...(hasBody && { "Content-Type": "application/json" }), ...headers }),
    body: hasBody ? JSON.stringify(body) : undefined,
    keepalive: options.keepalive,
    signal: asFile ? null : AbortSignal.timeout(timeoutMs),
  }).catch(unreachable);

  const clock = response.headers.get(CLOCK_HEADER);
  // Without this header, a proxy or a captive portal answered and the game did not.
  if (!clock) throw new Refused("unavailable");
  serverLead = Number(clock) - Date.now();
  const answer = await (asFile && response.ok ? response.blob() : response.json()).catch(unreachable);
  if (!response.ok) throw new Refused(answer.code, answer.params, answer);
  return answer;
}
