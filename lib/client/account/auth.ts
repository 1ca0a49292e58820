import { AuthClient, type AuthError, isAuthRetryableFetchError, type Session } from "@supabase/supabase-js";
import { KEY_HEADER } from "../../contract/headers.ts";
import { changeGameHere } from "../game-change.ts";
import { queryClient } from "../query-client.ts";
import { randomHex } from "../random.ts";
import { Refused } from "../refused.ts";
import { callAs, serverAddresses } from "./api.ts";
import { forgetAccounts } from "./local-copy.ts";
import { dropSessionCookies, visitGuest } from "./session.ts";
import { markSignedOut } from "./sign-out-mark.ts";
import { authEndpoint, keepTokens, withToken } from "./tokens.ts";

// Supabase's client is a third of the lobby's budget, so only the account screens import this file.

let client: InstanceType<typeof AuthClient> | undefined;

/** It never sees the cookie, which it would delete if Auth answered a refresh with 429. */
async function auth(): Promise<NonNullable<typeof client>> {
  const settings = await serverAddresses();
  client ??= new AuthClient({
    url: authEndpoint(settings),
    headers: { apikey: settings.publishableKey },
    flowType: "pkce",
    persistSession: false,
    autoRefreshToken: false,
    detectSessionInUrl: false,
  });
  return client;
}

function check<Answer extends { error: AuthError | null }>(answer: Answer): Answer & { error: null } {
  const { error } = answer;
  if (isAuthRetryableFetchError(error)) throw new Refused(error.status ? "unavailable" : "offline");
  if (error) throw error;
  return { ...answer, error };
}

/** The same for every user. Signing in must not wait for the pictures, which wait for the game to be installed. */
const SHARED_QUERIES = ["config", "addresses", "offline-pictures"];

/** Drops everything that was loaded for the previous user. */
function switchUser(): Promise<void> {
  forgetAccounts();
  visitGuest(false);
  return queryClient.resetQueries({ predicate: ({ queryKey }) => !SHARED_QUERIES.includes(String(queryKey[0])) });
}

/** Auth has kept the nickname since the sign-up, which may have been on another device. */
async function nameNewAccount({ user }: Session): Promise<void> {
  const { nickname } = user.user_metadata;
  if (!nickname) return;
  const request = { body: { type: "profile.set" as const, nickname }, headers: { [KEY_HEADER]: randomHex(16) } };
  // The account stands without it, and the settings can set it.
  await callAs(user.id, "POST /commands", request).catch(() => {});
}

function enter(session: Session, isNew = false): Promise<void> {
  return changeGameHere(async () => {
    markSignedOut(false);
    keepTokens(session, await serverAddresses());
    if (isNew) await nameNewAccount(session);
    await switchUser();
  });
}

/** A fresh sign-in that leaves the browser's own as it is. */
export async function newSession(email: string, password: string): Promise<Session> {
  return check(await (await auth()).signInWithPassword({ email, password })).data.session;
}

export async function signIn(email: string, password: string): Promise<void> {
  await enter(await newSession(email, password));
}

/** Whether the new account is signed in. If not, it is waiting for its address to be confirmed. */
export async function signUp(email: string, password: string, nickname: string): Promise<boolean> {
  const { data } = check(await (await auth()).signUp({ email, password, options: { data: { nickname } } }));
  if (data.session) await enter(data.session, true);
  return data.session !== null;
}

async function endSession(accessToken?: string): Promise<void> {
  if (!accessToken) return;
  const { error } = await (await auth()).admin.signOut(accessToken, "local");
  // An expired token cannot end its session, whose refresh token would stay good.
  if (error?.code === "bad_jwt") throw new Refused("session_expired");
}

/** Other devices stay signed in. It works without the server too: on a shared device, leaving cannot wait. */
export function signOut(): Promise<void> {
  return changeGameHere(async () => {
    markSignedOut(true);
    await serverAddresses()
      .then((settings) => withToken(settings, endSession))
      .catch(() => {});
    dropSessionCookies();
    await switchUser();
  });
}

export async function requestPasswordReset(email: string): Promise<void> {
  check(await (await auth()).resetPasswordForEmail(email));
}

/** Signs in with a mailed link, which works once. */
export async function redeemLink(type: "recovery" | "email", tokenHash: string): Promise<void> {
  const { data } = check(await (await auth()).verifyOtp({ type, token_hash: tokenHash }));
  if (data.session) await enter(data.session, type === "email");
}

/** For the account whose link this page has just redeemed. Auth ends its other sessions. */
export async function changePassword(password: string): Promise<void> {
  check(await (await auth()).updateUser({ password }));
}
