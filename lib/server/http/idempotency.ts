import type { Context } from "hono";
import { KEY_HEADER } from "../../contract/headers.ts";
import { Problem } from "./problem.ts";

export function idempotencyKey(c: Context): string {
  const key = c.req.header(KEY_HEADER) ?? "";
  if (!/^[ -~]{1,200}$/.test(key)) throw new Problem("invalid_request", { field: KEY_HEADER });
  return key;
}
