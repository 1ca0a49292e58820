import { type Clock, dayOf } from "../wallet/daily.ts";

export type Sharer = Clock & { player: { account?: object | undefined } };

/**
 * Whether a link to this battle would show the accounts' draft while a scored try at it can still run, which is until
 * the next day ends. The guests' draft is no secret. A battle without `at` has just ended.
 */
export function spoilsDraft({ mode, at }: { mode?: string; at?: number }, { config, now, player }: Sharer): boolean {
  if (mode !== "dailyDraft" || !player.account) return false;
  return dayOf({ config, now }) - dayOf({ config, now: at ?? now }) <= 1;
}
