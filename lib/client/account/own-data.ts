import { callApi } from "./api.ts";
import { signOut } from "./auth.ts";

const EXPORT_TIMEOUT_MS = 120_000;

export async function exportAccount(): Promise<string> {
  return JSON.stringify(await callApi("/player/export", { timeoutMs: EXPORT_TIMEOUT_MS }), null, 2);
}

/** `onDeleted` does not wait for the sign-out, which has no bearing on whether the account is gone. */
export async function deleteAccount(email: string, onDeleted: () => void): Promise<void> {
  await callApi("/player/deletion", { body: { email } });
  onDeleted();
  await signOut();
}
