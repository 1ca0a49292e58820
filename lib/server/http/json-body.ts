import type { Context, MiddlewareHandler } from "hono";
import { bodyLimit } from "hono/body-limit";
import { Problem, problemResponse } from "./problem.ts";

const DEFAULT_MAX_KILOBYTES = 16;
/** Far deeper than any schema goes, and far too shallow to exhaust a stack, ours or Postgres's. */
export const MAX_DEPTH = 32;

/** Holds for a body of undeclared length too. */
export function limitSize(kilobytes = DEFAULT_MAX_KILOBYTES): MiddlewareHandler {
  return bodyLimit({
    maxSize: kilobytes * 1000,
    onError: (c) => problemResponse(c, new Problem("too_large", { kilobytes })),
  });
}

function isDeeperThan(levels: number, value: unknown): boolean {
  if (typeof value !== "object" || value === null) return false;
  return levels === 0 || Object.values(value).some((inner) => isDeeperThan(levels - 1, inner));
}

export async function readJson(c: Context): Promise<unknown> {
  // A form on another site cannot send this type, so it cannot act with a player's cookie.
  if (!/^application\/json\s*(;|$)/i.test(c.req.header("Content-Type") ?? "")) throw new Problem("json_required");
  const body = await c.req.json().catch(() => {
    throw new Problem("malformed_json");
  });
  if (isDeeperThan(MAX_DEPTH, body)) throw new Problem("too_deep", { levels: MAX_DEPTH });
  return body;
}
