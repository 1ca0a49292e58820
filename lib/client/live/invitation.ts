import { invitationSchema } from "../../contract/live.ts";
import { HOUR_MS } from "../../game/kernel/time.ts";
import { readOptional, writeOptional } from "../storage.ts";

const RETURN_KEY = "hero_live_return";
const RETURN_MS = HOUR_MS;

export const INVITATION_PARAM = "invitation";

export function isInvitation(code: string | null | undefined): code is string {
  return invitationSchema.safeParse(code).success;
}

/** Anything but an invitation's code is dropped, so this can lead nowhere else. */
export function livePath(code?: string | null): string {
  return isInvitation(code) ? `/live?${INVITATION_PARAM}=${code}` : "/live";
}

/** Kept on the device and not in the address, because a new account may arrive by a mailed link in another tab. */
export function rememberReturn(code: string | null): void {
  writeOptional("localStorage", RETURN_KEY, `${Date.now()} ${code ?? ""}`);
}

export function forgetReturn(): void {
  writeOptional("localStorage", RETURN_KEY, null);
}

/** Where a visitor who left the live page to sign in was. */
export function returnPath(): string | undefined {
  const [leftAt, code] = readOptional("localStorage", RETURN_KEY)?.split(" ") ?? [];
  return Date.now() - Number(leftAt) < RETURN_MS ? livePath(code) : undefined;
}
