import type { Draft } from "../../kernel/command.ts";
import { countToday, leftToday } from "./daily.ts";
import type { LedgerReason } from "./events.ts";
import { transact } from "./wallet.ts";

/** Pays as much of `amount` as the day's cap for this reason has left. `usedToday(daily, reason)` reads the tally. */
export function payCapped(
  draft: Draft,
  amount: number,
  cap: number,
  reason: LedgerReason,
  subject: string,
): { paid: number; capped: boolean } {
  const paid = Math.min(amount, leftToday(draft.state.daily, reason, cap, draft));
  if (paid > 0) countToday(draft, reason, paid);
  transact(draft, paid, reason, subject);
  return { paid, capped: paid < amount };
}
