import { AuthClient, type AuthError } from "@supabase/supabase-js";
import type { Context } from "hono";
import { readTokens } from "../../contract/session-cookie.ts";
import type { AuthService, Services } from "../services.ts";
import { type KnownToken, REMEMBER_MS } from "./known-tokens.ts";
import { ownOrigin, requireOwnSite } from "./origin.ts";
import { Problem } from "./problem.ts";
import { requireSession, type Session } from "./session.ts";

/** Auth's address as the browser sees it, from which the session's cookie is also named. */
export function authUrl(c: Context, auth: AuthService): string {
  return auth.url ?? ownOrigin(c.req.raw);
}

/** Only the browser refreshes a cookie. Auth limits refreshes by address, and here every player would share one. */
async function tokenOf(c: Context, auth: AuthService): Promise<string> {
  const bearer = /^Bearer (.+)$/i.exec(c.req.header("Authorization") ?? "")?.[1];
  if (bearer) return bearer;
  // A browser adds cookies by itself, whichever page is asking. A token has to be known.
  requireOwnSite(c);
  const tokens = await readTokens(c.req.header("Cookie") ?? "", authUrl(c, auth));
  if (!tokens?.access_token) throw new Problem("sign_in_required");
  if (Number(tokens.expires_at) * 1000 <= Date.now()) throw new Problem("session_expired");
  return tokens.access_token;
}

/** Anything else, such as a 429, a 5xx or a gateway's page, says nothing about the token. */
function isVerdict({ status }: AuthError): boolean {
  return status === 400 || status === 401 || status === 403;
}

/** By Auth's public key, or by asking Auth if it signs with a shared secret. */
async function verify(c: Context, auth: AuthService, token: string): Promise<KnownToken> {
  const client = new AuthClient({
    url: `${authUrl(c, auth).replace(/\/$/, "")}/auth/v1`,
    headers: { apikey: auth.publishableKey },
    fetch: auth.fetch,
    // Clients with the same key share the public keys that they have fetched.
    storageKey: auth.url ?? "embedded",
    persistSession: false,
    autoRefreshToken: false,
  });
  // The client throws, instead of answering with an error, on a token that it cannot decode.
  const answer = await client.getClaims(token).catch(() => undefined);
  if (answer?.error && !isVerdict(answer.error)) throw new Problem("unavailable");
  const claims = answer?.data?.claims;
  if (claims?.role !== "authenticated" || !claims.sub || !claims.session_id) throw new Problem("sign_in_required");
  const caller = { id: claims.sub, email: claims.email ?? "", sessionId: claims.session_id };
  const session = { id: claims.session_id, caller };
  return auth.knownTokens.remember(token, session, claims.exp * 1000);
}

/** By bearer token or by cookie. With `recheck`, a session that was alive a moment ago is looked up all the same. */
export async function identify(c: Context, { auth, db }: Services, recheck: boolean): Promise<Session> {
  const token = await tokenOf(c, auth);
  const known = auth.knownTokens.find(token) ?? (await verify(c, auth, token));
  const now = Date.now();
  if (recheck || now - known.aliveAt >= REMEMBER_MS) {
    await requireSession(db, known.session);
    known.aliveAt = now;
  }
  return known.session;
}
