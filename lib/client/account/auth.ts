import { createBrowserClient } from "@supabase/ssr";
import { type AuthError, isAuthRetryableFetchError, type SupabaseClient } from "@supabase/supabase-js";
import { queryClient } from "../query-client.ts";
import { Refused } from "../refused.ts";
import { health } from "./api.ts";
import { forgetAccounts } from "./local-copy.ts";
import { dropSessionCookies, visitGuest } from "./session.ts";

// Supabase's client is a third of the lobby's budget, so only the account screens import this file directly.

async function auth(): Promise<SupabaseClient["auth"]> {
  const { supabaseUrl, publishableKey } = await health();
  return createBrowserClient(supabaseUrl, publishableKey).auth;
}

function check<Answer extends { error: AuthError | null }>(answer: Answer): Answer {
  if (isAuthRetryableFetchError(answer.error)) throw new Refused("offline");
  if (answer.error) throw answer.error;
  return answer;
}

/** The same for every user. Signing in must not wait for the pictures, which wait for the game to be installed. */
const SHARED_QUERIES = ["config", "health", "offline-pictures"];

/** Drops everything that was loaded for the previous user. */
function switchUser(): Promise<void> {
  forgetAccounts();
  visitGuest(false);
  return queryClient.resetQueries({ predicate: ({ queryKey }) => !SHARED_QUERIES.includes(String(queryKey[0])) });
}

export async function accessToken(): Promise<string> {
  const { data, error } = await (await auth()).getSession();
  if (data.session) return data.session.access_token;
  throw new Refused(isAuthRetryableFetchError(error) ? "offline" : "sign_in_required");
}

export async function signIn(email: string, password: string): Promise<void> {
  check(await (await auth()).signInWithPassword({ email, password }));
  await switchUser();
}

/** Whether the new account is signed in. If not, it is waiting for its address to be confirmed. */
export async function signUp(email: string, password: string): Promise<boolean> {
  const { data } = check(await (await auth()).signUp({ email, password }));
  if (data.session) await switchUser();
  return data.session !== null;
}

/** Other devices stay signed in. It works without the server too: on a shared device, leaving cannot wait. */
export async function signOut(): Promise<void> {
  await auth()
    .then((client) => client.signOut({ scope: "local" }))
    .catch(() => {});
  dropSessionCookies();
  await switchUser();
}

export async function requestPasswordReset(email: string): Promise<void> {
  check(await (await auth()).resetPasswordForEmail(email));
}

/** Signs in with a mailed link, which works once. */
export async function redeemLink(type: "recovery" | "email", tokenHash: string): Promise<void> {
  check(await (await auth()).verifyOtp({ type, token_hash: tokenHash }));
  await switchUser();
}

export async function changePassword(password: string): Promise<void> {
  check(await (await auth()).updateUser({ password }));
}
