import { createServerClient, parseCookieHeader, serializeCookieHeader } from "@supabase/ssr";
import { isAuthRetryableFetchError, type WebSocketLikeConstructor } from "@supabase/supabase-js";
import type { Context } from "hono";
import type { Caller } from "../db/transaction.ts";
import type { AuthService } from "../services.ts";
import { ownOrigin, requireOwnSite } from "./origin.ts";
import { Problem } from "./problem.ts";

/** The game never opens Realtime, but on Node 20 the client refuses to start without a WebSocket class. */
export const NO_REALTIME = { transport: class {} as unknown as WebSocketLikeConstructor };

/** Auth's address as the browser sees it, from which Supabase's clients also name their cookie. */
export function authUrl(c: Context, auth: AuthService): string {
  return auth.url ?? ownOrigin(c);
}

/** By bearer token or by cookie. An expired cookie is refreshed on the way. */
export async function identify(c: Context, auth: AuthService): Promise<Caller> {
  const token = /^Bearer (.+)$/i.exec(c.req.header("Authorization") ?? "")?.[1];
  // A browser adds cookies by itself, whichever page is asking. A token has to be known.
  if (!token) requireOwnSite(c);
  const cookies = token ? [] : parseCookieHeader(c.req.header("Cookie") ?? "");
  if (!token && cookies.length === 0) throw new Problem("sign_in_required");
  const known = token && auth.knownTokens.callerOf(token);
  if (known) return known;

  const client = createServerClient(authUrl(c, auth), auth.publishableKey, {
    global: { fetch: auth.fetch },
    realtime: NO_REALTIME,
    cookies: {
      getAll: () => cookies.map(({ name, value }) => ({ name, value: value ?? "" })),
      setAll(refreshed): void {
        for (const { name, value, options } of refreshed) {
          c.header("Set-Cookie", serializeCookieHeader(name, value, options), { append: true });
        }
      },
    },
  });
  // The client throws, instead of answering with an error, on a token that it cannot decode.
  const answer = await client.auth.getClaims(token).catch(() => undefined);
  const error = answer?.error;
  if (isAuthRetryableFetchError(error) || (error?.status ?? 0) >= 500) throw new Problem("unavailable");
  const claims = answer?.data?.claims;
  if (claims?.role !== "authenticated" || !claims.sub) throw new Problem("sign_in_required");
  const caller = { id: claims.sub, email: claims.email ?? "" };
  if (token) auth.knownTokens.remember(token, caller, claims.exp * 1000);
  return caller;
}
