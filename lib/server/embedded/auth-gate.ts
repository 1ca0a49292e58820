import type { App } from "@supabase/lite";
import { Hono, type MiddlewareHandler } from "hono";
import { bodyLimit } from "hono/body-limit";
import { hashText } from "../../game/core/hash.ts";
import { countAttempt, forgetAttempts, type RateLimit } from "../db/rate-limits.ts";
import { asCaller } from "../db/transaction.ts";
import type { Services } from "../services.ts";

const MAX_BODY_BYTES = 16_000;
export const GUESS_LIMIT: RateLimit = { attempts: 10, windowMs: 5 * 60_000 };

type Clocked = Pick<Services, "db" | "now">;

/** Lite lets anyone guess passwords and codes without end. Counting before the guess holds against a burst too. */
function throttleGuesses({ db, now }: Clocked): MiddlewareHandler {
  return async (c, next) => {
    const body = await c.req.raw
      .clone()
      .json()
      .catch(() => null);
    if (!body?.email) return next();
    const key = `guess:${hashText(
      JSON.stringify(body.email)
        .toLowerCase()
        .replace(/\s|\\[nrt]/g, ""),
    )}`;
    const wait = await asCaller(db, null, (tx) => countAttempt(tx, key, GUESS_LIMIT, now()));
    if (wait !== undefined) {
      const refusal = { code: 429, error_code: "over_request_rate_limit", msg: "Too many attempts" };
      return c.json(refusal, 429, { "Retry-After": String(wait) });
    }
    await next();
    if (c.res.ok) await asCaller(db, null, (tx) => forgetAttempts(tx, key));
  };
}

/** Lets through `/auth/v1/*` alone: lite's Data API opens every table, and its system routes show the database's address. */
export function authGate(lite: Pick<App, "fetch">, services: Clocked): Hono {
  return new Hono()
    .basePath("/auth/v1")
    .use(async (c, next) => {
      await next();
      c.header("Cache-Control", "private, no-store");
    })
    .use(bodyLimit({ maxSize: MAX_BODY_BYTES }))
    .on("POST", ["/token", "/verify"], throttleGuesses(services))
    .all("/:endpoint{[\\w/.-]+}", (c) => lite.fetch(c.req.raw));
}
