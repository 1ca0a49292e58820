import { friendsPath } from "../../contract/friend-code.ts";
import { DAY_MS, HOUR_MS } from "../../game/kernel/time.ts";
import { readOptional, writeOptional } from "../storage.ts";

const KEY = "hero_friends_return";
/** A friend link does not run out, and a guest may play for days before signing up. */
const LINK_KEPT_MS = 30 * DAY_MS;

/** Where a guest who has signed in or up goes on to. */
export function friendsReturnPath(): string | undefined {
  const [until, path] = readOptional("localStorage", KEY)?.split(" ") ?? [];
  return Date.now() < Number(until) ? friendsPath(path) : undefined;
}

/** Kept on the device, because a new account may arrive by a mailed link in another tab. Only a link replaces a link. */
export function rememberFriendsReturn(code: string | null): void {
  if (!code && friendsReturnPath()) return;
  writeOptional("localStorage", KEY, `${Date.now() + (code ? LINK_KEPT_MS : HOUR_MS)} ${friendsPath(code)}`);
}

export function forgetFriendsReturn(): void {
  writeOptional("localStorage", KEY, null);
}
