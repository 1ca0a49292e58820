import { useEffect, useRef, useState } from "react";
import type { Mismatch, Reconciliation } from "../../contract/reconciliation.ts";
import { callApi } from "../account/api.ts";

const MAX_LISTED = 100;

export interface BalanceTally {
  players: number;
  entries: number;
  mismatches: number;
  /** The first of the mismatches. */
  listed: Mismatch[];
  /** Where the check goes on: undefined before its first page, and null after its last. */
  next?: number | null;
}

const NOTHING: BalanceTally = { players: 0, entries: 0, mismatches: 0, listed: [] };

function withPage(tally: BalanceTally, page: Reconciliation): BalanceTally {
  return {
    players: tally.players + page.players,
    entries: tally.entries + page.entries,
    mismatches: tally.mismatches + page.items.length,
    listed: [...tally.listed, ...page.items].slice(0, MAX_LISTED),
    next: page.next,
  };
}

export interface BalanceCheck {
  tally: BalanceTally;
  running: boolean;
  error: Error | null;
  /** Goes on from where a failure stopped it, or else starts anew. */
  run(): Promise<void>;
}

/** Walks every page of the reconciliation, for as long as the screen is open. */
export function useBalanceCheck(): BalanceCheck {
  const [check, setCheck] = useState<Omit<BalanceCheck, "run">>({ tally: NOTHING, running: false, error: null });
  const latestRun = useRef(0);
  useEffect(
    () => () => {
      latestRun.current++;
    },
    [],
  );

  async function run(): Promise<void> {
    const thisRun = ++latestRun.current;
    let tally = check.error ? check.tally : NOTHING;
    let error: Error | null = null;
    while (latestRun.current === thisRun) {
      const running = tally.next !== null && !error;
      setCheck({ tally, running, error });
      if (!running) return;
      try {
        tally = withPage(
          tally,
          await callApi("GET /admin/reconciliation", { query: { before: tally.next ?? undefined } }),
        );
      } catch (failure) {
        error = failure as Error;
      }
    }
  }
  return { ...check, run };
}
