import { AsyncLocalStorage } from "node:async_hooks";
import { DAY_MS, MINUTE_MS } from "../../game/kernel/time.ts";

/** How long the work in hand may wait for the database. */
interface Allowance {
  /** A request's turns share one limit. Other things that take time, such as thinking of a move, do not count. */
  request?: { spentMs: number };
  /** What each transaction gets instead, once the database has answered its `begin`. */
  longMs?: number;
}

/** For work that grows with the data, and for whatever is not part of a request. */
export const LONG_WORK_MS = MINUTE_MS;
/** For migrations and moves: no limit in practice, and still a time that timers can count. */
export const UNHURRIED_MS = DAY_MS;
/** Whoever finds this many waiting for a connection is turned away at once. */
export const MAX_WAITING = 500;

// The launcher opens the database and Next's bundles use it, each with its own copy of this module.
const shared = globalThis as { snsheroAllowance?: AsyncLocalStorage<Allowance> };
shared.snsheroAllowance ??= new AsyncLocalStorage();
const current = shared.snsheroAllowance;

/** Always with a whole limit, because Deno begins each request in the context that the one before it left. */
export function asRequest<T>(work: () => Promise<T>): Promise<T> {
  return current.run({ request: { spentMs: 0 } }, work);
}

/** The same for embedded Auth, which shares the limit of an API request that calls it within this process. */
export function asAuthRequest<T>(work: () => Promise<T>): Promise<T> {
  return current.run({ request: current.getStore()?.request ?? { spentMs: 0 } }, work);
}

/** Lets each transaction of `work` take this long. A database that is silent from the start is noticed as soon as ever. */
export function allowing<T>(ms: number, work: () => Promise<T>): Promise<T> {
  const { request, longMs = 0 } = current.getStore() ?? {};
  return current.run({ request, longMs: Math.max(ms, longMs) }, work);
}

/** One use of a connection, from asking for it to giving it back. */
export interface Turn {
  /** How long to wait for the connection. A little is kept for using it. */
  waitMs: number;
  /** Zero for ordinary work. */
  longMs: number;
  leftMs(): number;
  /** Charges the request with the turn's time. */
  end(): void;
}

/** Throws if the turn is hopeless, so that an overloaded or silent database gets no further work. */
export function beginTurn(requestLimitMs: number, waiting: number): Turn {
  const { request, longMs = 0 } = current.getStore() ?? {};
  const limitMs = request ? requestLimitMs : LONG_WORK_MS;
  const origin = performance.now() - (request?.spentMs ?? 0);
  const spentMs = (): number => performance.now() - origin;
  const reserveMs = limitMs / 8;
  const waitMs = limitMs - spentMs() - reserveMs;
  if (waitMs < reserveMs) throw new Error("The database has taken too long over this request");
  if (waiting >= MAX_WAITING) throw new Error("Too many requests are waiting for the database");
  return {
    waitMs,
    longMs,
    leftMs: () => limitMs - spentMs(),
    end(): void {
      // Turns that overlap count once.
      if (request) request.spentMs = Math.max(request.spentMs, spentMs());
    },
  };
}
