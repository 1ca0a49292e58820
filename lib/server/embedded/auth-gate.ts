import type { App } from "@supabase/lite";
import { type Context, Hono, type MiddlewareHandler } from "hono";
import { MINUTE_MS } from "../../game/kernel/time.ts";
import { asAuthRequest } from "../db/allowance.ts";
import { countHits, forgetHits, secondsUntil } from "../db/rate-limits.ts";
import { senderOf } from "../http/address-limiter.ts";
import { commonHeaders } from "../http/common-headers.ts";
import { limitSize } from "../http/json-body.ts";
import { requireOwnSite } from "../http/origin.ts";
import { Problem } from "../http/problem.ts";
import { type LimiterServices, RateLimiter } from "../http/rate-limiter.ts";
import { answerError, logRequests } from "../http/request-log.ts";
import { strangerLimits } from "../http/strangers.ts";
import { bodyOf } from "./auth-body.ts";
import { authRefusal } from "./auth-refusal.ts";
import { guardCredentials, refuseLongPasswords, undoOvertakenSignIns } from "./passwords.ts";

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

function tooManyAttempts(c: Context, seconds: number): Response {
  c.header("Retry-After", String(seconds));
  return authRefusal(c, 429, "over_request_rate_limit", "Too many attempts");
}

/** The API's own questions to Auth have no address. */
function throttleAddresses(services: LimiterServices): MiddlewareHandler {
  const limiter = new RateLimiter(services);
  const strangers = strangerLimits(services);
  return async (c, next) => {
    const address = senderOf(c.req.raw.headers);
    if (address === undefined) return next();
    // Other instances ask who holds a token with every request that they serve.
    if (c.req.method === "GET" && c.req.path.endsWith("/user")) return strangers.unlessSignedIn(c, next);
    const wait = await limiter.secondsToWait("auth", address);
    return wait === undefined ? next() : tooManyAttempts(c, wait);
  };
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

/** Lite would fork a token that several tabs refresh at once, and then take the fork for theft and sign them all out. */
function refreshInTurn(): MiddlewareHandler {
  const lastInLine = new Map<string, Promise<void>>();
  return async (c, next) => {
    const token = (await bodyOf(c)).refresh_token;
    if (!token) return next();
    const turn = (lastInLine.get(token) ?? Promise.resolve()).then(next, next);
    lastInLine.set(token, turn);
    await turn.finally(() => lastInLine.get(token) === turn && lastInLine.delete(token));
  };
}

/** Lets through sign-in alone: lite's Data API opens every table, and its system routes show the database's address. */
export function authGate(lite: Pick<App, "fetch">, services: LimiterServices): Hono {
  return new Hono()
    .basePath("/auth/v1")
    .use(logRequests, commonHeaders, (_c, next) => asAuthRequest(next), throttleAddresses(services), limitSize())
    .on(["POST", "PUT"], "*", checkWrites)
    .on("POST", ["/token", "/verify"], throttleGuesses(services))
    .post("/token", refreshInTurn(), undoOvertakenSignIns(services.db))
    .post("/signup", refuseLongPasswords)
    .put("/user", refuseLongPasswords, guardCredentials(lite, services.db))
    .on(["GET", "POST", "PUT"], ENDPOINTS, async (c) => {
      const { url, method, headers } = c.req.raw;
      const answer = await lite.fetch(new Request(url, { method, headers, body: (await c.req.text()) || undefined }));
      // Lite answers 500 when the database fails, and Supabase's clients keep their session only through a 503.
      if (answer.status >= 500) throw new Problem("unavailable");
      return c.newResponse(answer.body, answer);
    })
    .onError(answerError);
}
