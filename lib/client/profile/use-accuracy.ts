import { useEffect, useState } from "react";
import type { PastBattle } from "../../contract/history.ts";
import type { Assessment } from "../../game/systems/review/assessment.ts";
import type { OwnReplay } from "../../game/systems/review/authorship.ts";
import { assessInWorker } from "../review/assessments.ts";
import { readMarks } from "./accuracy-log.ts";
import { type Marking, markBattles } from "./marking.ts";

export interface Accuracy extends Marking {
  error: Error | null;
  retry(): void;
}

/** Marks `battles` for as long as the screen stays. */
export function useAccuracy(accountId: string | undefined, battles: readonly PastBattle[]): Accuracy {
  const [marking, setMarking] = useState(() => ({ marks: readMarks(accountId), waiting: battles.length }));
  const [error, setError] = useState<Error | null>(null);
  useEffect(() => {
    if (error) return;
    const leaving = new AbortController();
    const { signal } = leaving;
    async function assess(battle: OwnReplay): Promise<Assessment> {
      const assessment = await assessInWorker(battle, signal);
      // The player may have signed out meanwhile, and then nothing of the account may be stored.
      signal.throwIfAborted();
      return assessment;
    }
    async function markAll(): Promise<void> {
      for await (const sofar of markBattles(accountId, battles, assess)) {
        setMarking(sofar);
        // Battles that need no search would otherwise make one long task.
        await new Promise((resume) => setTimeout(resume));
        signal.throwIfAborted();
      }
    }
    markAll().catch((failure) => signal.aborted || setError(failure));
    return () => leaving.abort();
  }, [accountId, battles, error]);
  return { ...marking, error, retry: () => setError(null) };
}
