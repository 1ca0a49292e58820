import type { App } from "@supabase/lite";
import { type Context, Hono, type MiddlewareHandler } from "hono";
import { MINUTE_MS } from "../../game/core/time.ts";
import { countHits, forgetHits, secondsUntil } from "../db/rate-limits.ts";
import { commonHeaders } from "../http/common-headers.ts";
import { limitSize, readJson } from "../http/json-body.ts";
import { requireOwnSite } from "../http/origin.ts";
import { type LimiterServices, RateLimiter } from "../http/rate-limiter.ts";
import { answerError, logRequests } from "../http/request-log.ts";
import { checkAuthBody } from "./auth-body.ts";

/** What the game's pages and Supabase's clients use. */
const ENDPOINTS = [
  "/health",
  "/settings",
  "/.well-known/jwks.json",
  "/signup",
  "/token",
  "/verify",
  "/recover",
  "/user",
  "/logout",
];
export const GUESS_LIMIT = { attempts: 10, windowMs: 5 * MINUTE_MS };

/** In Auth's own format, which Supabase's clients read. */
function tooManyAttempts(c: Context, seconds: number): Response {
  const refusal = { code: 429, error_code: "over_request_rate_limit", msg: "Too many attempts" };
  return c.json(refusal, 429, { "Retry-After": String(seconds) });
}

/** The last entry is from the nearest proxy or the launcher. The API's own questions to Auth have none. */
function throttleAddresses(services: LimiterServices): MiddlewareHandler {
  const limiter = new RateLimiter(services);
  return async (c, next) => {
    const address = c.req.header("X-Forwarded-For")?.split(",").at(-1)?.trim();
    // Other instances ask who holds a token with every request that they serve.
    const isLookUp = c.req.method === "GET" && c.req.path.endsWith("/user");
    const wait = address === undefined || isLookUp ? undefined : await limiter.secondsToWait("auth", address);
    return wait === undefined ? next() : tooManyAttempts(c, wait);
  };
}

/** Signing out sends no body. */
async function bodyOf(c: Context): Promise<ReturnType<typeof checkAuthBody>> {
  return (await c.req.text()) === "" ? {} : checkAuthBody(await readJson(c));
}

const checkWrites: MiddlewareHandler = async (c, next) => {
  requireOwnSite(c);
  await bodyOf(c);
  return next();
};

/** Lite lets anyone guess passwords and codes without end. Counting before the guess holds against a burst too. */
function throttleGuesses({ db, now }: LimiterServices): MiddlewareHandler {
  return async (c, next) => {
    const email = (await bodyOf(c)).email?.trim().toLowerCase();
    if (!email) return next();
    const [key, moment] = [`guess:${email}`, now()];
    const { hits, resetsAt } = await countHits(db, key, 1, GUESS_LIMIT.windowMs, moment);
    if (hits > GUESS_LIMIT.attempts) return tooManyAttempts(c, secondsUntil(resetsAt, moment));
    await next();
    // Not any success will do: a guesser could name this address while refreshing a session of their own.
    if (c.res.ok && (await c.res.clone().json()).user?.email === email) await forgetHits(db, key);
  };
}

/** Lets through sign-in alone: lite's Data API opens every table, and its system routes show the database's address. */
export function authGate(lite: Pick<App, "fetch">, services: LimiterServices): Hono {
  return new Hono()
    .basePath("/auth/v1")
    .use(logRequests, commonHeaders, throttleAddresses(services), limitSize())
    .on(["POST", "PUT"], "*", checkWrites)
    .on("POST", ["/token", "/verify"], throttleGuesses(services))
    .on(["GET", "POST", "PUT"], ENDPOINTS, async (c) => {
      const { url, method, headers } = c.req.raw;
      const answer = await lite.fetch(new Request(url, { method, headers, body: (await c.req.text()) || undefined }));
      return c.newResponse(answer.body, answer);
    })
    .onError(answerError);
}
