import type { Mismatch, Reconciliation } from "../../contract/reconciliation.ts";
import { callFunction } from "../db/functions.ts";
import type { Transaction } from "../db/transaction.ts";
import { type ItemKey, withOwnable } from "../items/holdings.ts";

const PLAYERS_A_PAGE = 1000;
const ENTRIES_A_PAGE = 50_000;

type Found = Omit<Mismatch, "holdings"> & { holdings: (ItemKey & { ledger: number; state: number })[] };

/** One page of the check, from the account before this number downwards. */
export async function reconcile(tx: Transaction, before = Number.MAX_SAFE_INTEGER): Promise<Reconciliation> {
  const values = [before, PLAYERS_A_PAGE, ENTRIES_A_PAGE];
  const page = await callFunction<Omit<Reconciliation, "items"> & { items: Found[] }>(tx, "reconcile", values);
  return { ...page, items: page.items.map((found) => ({ ...found, holdings: found.holdings.map(withOwnable) })) };
}
