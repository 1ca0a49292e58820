import { callApi } from "./api.ts";
import { signOut } from "./auth.ts";

const EXPORT_TIMEOUT_MS = 120_000;

export async function exportAccount(): Promise<string> {
  return JSON.stringify(await callApi("/player/export", { timeoutMs: EXPORT_TIMEOUT_MS }), null, 2);
}

export async function deleteAccount(email: string): Promise<void> {
  await callApi("/player/deletion", { body: { email } });
  await signOut();
}
