import type { Draft } from "../../kernel/command.ts";
import { type Refusal, refuse } from "../../kernel/refusal.ts";
import type { LedgerReason } from "./events.ts";

/** The only way a balance changes, so that the ledger always adds up to it. */
export function transact(draft: Draft, amount: number, reason: LedgerReason, subject: string): Refusal | undefined {
  if (amount === 0) return;
  const balance = draft.state.balance + amount;
  if (balance < 0) return refuse("insufficient_sns", { missing: -balance });
  draft.state.balance = balance;
  draft.events.push({ type: "ledger", amount, balance, reason, subject });
}
