import type { MatchView } from "../../contract/live.ts";
import { asRequest } from "../db/allowance.ts";
import { callAsCaller, type Database } from "../db/transaction.ts";

const LOOK_MS = 50;

/** How many things have happened in each match, by its id. */
type Progress = Record<number, number>;

interface Watch {
  id: number;
  progress: number;
}

/** Counts as `private.live_progress` does. */
export function matchWatchOf({ id, replay, emotes, result }: MatchView): Watch {
  return { id, progress: replay.moves.length + emotes.total + (result ? 1 : 0) };
}

/** Looks at the matches that this instance's held requests wait for, all in one statement. */
export class Lookout {
  private next: { matchIds: Set<number>; progress: Promise<Progress | undefined> } | undefined;

  constructor(private readonly db: Database) {}

  /** Waits for the next look. Without a match, it only lets that time pass. */
  async hasMovedOn(match: Watch | undefined): Promise<boolean> {
    if (!this.next) {
      const matchIds = new Set<number>();
      this.next = { matchIds, progress: this.look(matchIds) };
    }
    if (match) this.next.matchIds.add(match.id);
    const progress = await this.next.progress;
    return Boolean(match && progress && progress[match.id] !== match.progress);
  }

  private async look(matchIds: Set<number>): Promise<Progress | undefined> {
    await new Promise((resolve) => setTimeout(resolve, LOOK_MS));
    this.next = undefined;
    if (matchIds.size === 0) return undefined;
    // If the database is away, each request's next poll reports it.
    return asRequest(() => callAsCaller<Progress>(this.db, null, "live_progress", [[...matchIds]])).catch(
      () => undefined,
    );
  }
}
