import type { Context, Hono } from "hono";
import { ACCOUNT_HEADER } from "../../contract/headers.ts";
import type { Access, RouteDescription, RoutePart } from "../../contract/route.ts";
import { hasRight, type Right } from "../../contract/staff.ts";
import { parse } from "../../game/kernel/parse.ts";
import { allowing, LONG_WORK_MS } from "../db/allowance.ts";
import { asCaller, type Caller, type Transaction } from "../db/transaction.ts";
import { requireFactor } from "../factor/status.ts";
import { mayUseFactor, staffRole } from "../liveops/staff.ts";
import type { Services } from "../services.ts";
import { searchLimit } from "../solve-queue.ts";
import { identify } from "./identity.ts";
import { limitSize, readJson } from "./json-body.ts";
import { orThrow, Problem } from "./problem.ts";
import type { RateLimiter } from "./rate-limiter.ts";
import { identifySeat } from "./seats.ts";
import type { StrangerLimits } from "./strangers.ts";

export interface Call<Who extends Access, Params = unknown, Query = unknown, Body = unknown> {
  c: Context;
  services: Services;
  caller: Who extends "public" ? null : Caller;
  /** The host's clock when the request arrived. */
  now: number;
  /** For `solveInTurn`, on a host that rations CPU. */
  searchUntil?: number;
  params: Params;
  query: Query;
  body: Body;
  /** Runs `work` in one transaction, as the caller. */
  inTransaction<T>(work: (tx: Transaction) => Promise<T>): Promise<T>;
}

/** A handler for each route of a table. One that writes its own text, or sends no JSON, gives a `Response`. */
export type Handlers<Table extends Record<keyof Table, RouteDescription>> = {
  [Name in keyof Table]: (
    call: Call<
      Table[Name]["access"],
      RoutePart<Table[Name], "params">,
      RoutePart<Table[Name], "query">,
      RoutePart<Table[Name], "body">
    >,
  ) => Promise<RoutePart<Table[Name], "answer"> | Response>;
};

export interface Route extends RouteDescription {
  /** In lower case. */
  method: string;
  path: string;
  handle(call: Call<Access>): Promise<unknown>;
}

export function withHandlers<Table extends Record<keyof Table, RouteDescription>>(
  table: Table,
  handlers: NoInfer<Handlers<Table>>,
): Route[] {
  return Object.entries<RouteDescription>(table).map(([name, description]) => {
    const [method = "", path = ""] = name.split(" ");
    return {
      ...description,
      method: method.toLowerCase(),
      path,
      handle: handlers[name as keyof Table] as Route["handle"],
    };
  });
}

async function requireStaff(tx: Transaction, access: "member" | Right): Promise<void> {
  if (access === "member" ? await mayUseFactor(tx) : hasRight(await staffRole(tx), access)) return;
  await requireFactor(tx);
  throw new Problem("forbidden");
}

async function admit(c: Context, services: Services, limiter: RateLimiter, definition: Route): Promise<Caller | null> {
  const { access, path, rate = "other" } = definition;
  if (access === "public") return null;
  const session = await identify(c, services, access !== "player" || path.startsWith("/admin/"));
  const { caller } = session;
  c.set("session", session);
  c.set("callerId", caller.id);
  const seconds = await limiter.secondsToWait(rate, caller.id);
  if (seconds !== undefined) throw new Problem("rate_limited", { seconds });
  if ((c.req.header(ACCOUNT_HEADER) ?? caller.id) !== caller.id) throw new Problem("game_changed");
  if (access === "player") return caller;
  await asCaller(services.db, caller, (tx) => requireStaff(tx, access));
  return caller;
}

/** Every route is served through this, so none can skip its access check or its validation. */
export function mount(
  app: Hono,
  services: Services,
  limiter: RateLimiter,
  strangers: StrangerLimits,
  definition: Route,
): void {
  const path = definition.path.replace(/\{(\w+)\}/g, ":$1");
  const { access, rate } = definition;
  // What staff ask for, and what a player may seldom ask for, can go through many rows.
  const longMs = rate === "rare" || (access !== "public" && access !== "player") ? LONG_WORK_MS : 0;
  const limitAddress = definition.access === "public" ? strangers.everyone : strangers.unlessSignedIn;
  app.on(definition.method, path, limitAddress, limitSize(definition.maxKilobytes), async (c) => {
    const searchUntil = searchLimit(services.searchMs);
    const guest = definition.seats && (await identifySeat(c, services));
    if (guest) strangers.countSeat(guest.id);
    const caller = guest ?? (await admit(c, services, limiter, definition));
    const answer = await definition.handle({
      c,
      services,
      caller,
      now: services.now(),
      searchUntil,
      params: definition.params && orThrow(parse(definition.params, c.req.param())),
      query: definition.query && orThrow(parse(definition.query, c.req.query())),
      body: definition.body && orThrow(parse(definition.body, await readJson(c))),
      inTransaction: (work) => allowing(longMs, () => asCaller(services.db, caller, work)),
    });
    return answer instanceof Response ? answer : c.json(answer);
  });
}
