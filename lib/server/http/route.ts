import type { Context, Hono } from "hono";
import type * as z from "zod/mini";
import { ACCOUNT_HEADER } from "../../contract/headers.ts";
import { hasRight, type Right } from "../../contract/staff.ts";
import { parse } from "../../game/kernel/schema.ts";
import { allowing, LONG_WORK_MS } from "../db/allowance.ts";
import { asCaller, type Caller, type Transaction } from "../db/transaction.ts";
import { staffRole } from "../liveops/staff.ts";
import type { Services } from "../services.ts";
import { searchLimit } from "../solve-queue.ts";
import { identify } from "./identity.ts";
import { limitSize, readJson } from "./json-body.ts";
import { orThrow, Problem } from "./problem.ts";
import type { Rate, RateLimiter } from "./rate-limiter.ts";
import type { StrangerLimits } from "./strangers.ts";

/** Anyone, any signed-in player, or staff with this right. */
export type Access = "public" | "player" | Right;

export interface Call<Who extends Access, Params, Query, Body> {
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

export interface Route<
  Who extends Access = Access,
  Params = unknown,
  Query = unknown,
  Body = unknown,
  Answer = unknown,
> {
  method: "get" | "post" | "put" | "delete";
  /** As OpenAPI writes it: `/odds/{packId}`. */
  path: string;
  summary: string;
  access: Who;
  /** The limit that a signed-in caller's request counts against, if not `other`. */
  rate?: Rate;
  params?: z.ZodMiniType<Params>;
  query?: z.ZodMiniType<Query>;
  /** Needs an Idempotency-Key header. */
  keyed?: true;
  body?: z.ZodMiniType<Body>;
  /** Describes a body that the handler validates itself. */
  describeBody?(): Promise<z.ZodMiniType>;
  maxKilobytes?: number;
  answer: z.ZodMiniType<Answer>;
  /** The answer's media type, if it is not JSON. */
  answerType?: string;
  handle(call: Call<Who, Params, Query, Body>): Promise<NoInfer<Answer> | Response>;
}

/** Every route is declared through this, so none can skip its access check or its validation. */
export function route<Who extends Access, Params, Query, Body, Answer>(
  definition: Route<Who, Params, Query, Body, Answer>,
): Route {
  return definition as Route;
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
  if (!hasRight(await asCaller(services.db, caller, staffRole), access)) throw new Problem("forbidden");
  return caller;
}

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
    const caller = await admit(c, services, limiter, definition);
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
