import type { Context, Hono } from "hono";
import { bodyLimit } from "hono/body-limit";
import type * as z from "zod/mini";
import { parse } from "../../game/core/schema.ts";
import { hasRight, type Right } from "../contract/staff.ts";
import { asCaller, type Caller, type Transaction } from "../db/transaction.ts";
import { staffRole } from "../liveops/staff.ts";
import type { Services } from "../services.ts";
import { identify } from "./identity.ts";
import { orThrow, Problem, problemResponse } from "./problem.ts";

const DEFAULT_MAX_KILOBYTES = 16;

/** Anyone, any signed-in player, or staff with this right. */
export type Access = "public" | "player" | Right;

export interface Call<Who extends Access, Params, Query, Body> {
  c: Context;
  services: Services;
  caller: Who extends "public" ? null : Caller;
  /** The host's clock when the request arrived. */
  now: number;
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

async function admit(c: Context, services: Services, access: Access): Promise<Caller | null> {
  if (access === "public") return null;
  const caller = await identify(c, services.auth);
  if (access === "player") return caller;
  if (!hasRight(await asCaller(services.db, caller, staffRole), access)) throw new Problem("forbidden");
  return caller;
}

async function readJson(c: Context): Promise<unknown> {
  // A form on another site cannot send this type, so it cannot act with a player's cookie.
  if (!/^application\/json\s*(;|$)/i.test(c.req.header("Content-Type") ?? "")) throw new Problem("json_required");
  return c.req.json().catch(() => {
    throw new Problem("malformed_json");
  });
}

export function mount(app: Hono, services: Services, definition: Route): void {
  const kilobytes = definition.maxKilobytes ?? DEFAULT_MAX_KILOBYTES;
  const limit = bodyLimit({
    maxSize: kilobytes * 1000,
    onError: (c) => problemResponse(c, new Problem("too_large", { kilobytes })),
  });
  app.on(definition.method, definition.path.replace(/\{(\w+)\}/g, ":$1"), limit, async (c) => {
    const caller = await admit(c, services, definition.access);
    const answer = await definition.handle({
      c,
      services,
      caller,
      now: services.now(),
      params: definition.params && orThrow(parse(definition.params, c.req.param())),
      query: definition.query && orThrow(parse(definition.query, c.req.query())),
      body: definition.body && orThrow(parse(definition.body, await readJson(c))),
      inTransaction: (work) => asCaller(services.db, caller, work),
    });
    return answer instanceof Response ? answer : c.json(answer);
  });
}
