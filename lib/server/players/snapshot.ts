import type { GameEvent, PlayerState } from "../../game/kernel/definition.ts";
import { toTimestamp } from "../db/time.ts";
import { asCaller, type Caller, callAsCaller, type Database } from "../db/transaction.ts";
import { cachedVersion, publishedVersion, type VersionName } from "../liveops/versions.ts";
import { applyAdjustments } from "./adjustments.ts";
import { readStored } from "./compiled.ts";
import { contextOf, type ServerContext } from "./context.ts";
import { recentSaves } from "./recent-saves.ts";
import type { FullRestrictions } from "./restrictions.ts";
import { loadPlayer } from "./store.ts";
import { joinFields, type WrittenState } from "./written-state.ts";

/** A player, and all that bears on them, as of one moment. */
export interface Snapshot {
  version: number;
  state: PlayerState;
  /** The same state, if this instance wrote it. */
  written: WrittenState | undefined;
  standing: FullRestrictions;
  receipt: { commandHash: string; events: GameEvent[] } | null;
  context: ServerContext;
}

/** The answer of `private.read_for_command`. */
interface Row extends Pick<Snapshot, "version" | "standing" | "receipt"> {
  /** Null if the recent save is still the stored one. */
  state: unknown;
  live: VersionName | null;
}

/** First creates a new player, and applies whatever others have caused for this one. */
async function readRow(db: Database, caller: Caller, now: number, values: unknown[]): Promise<Row> {
  const row = await callAsCaller<Row | null>(db, caller, "read_for_command", values);
  if (row && !row.standing.pending) return row;
  return asCaller(db, caller, async (tx) => {
    await applyAdjustments(tx, caller.id, await loadPlayer(tx, caller.id, now, "lock"), now);
    return callAsCaller<Row>(tx, caller, "read_for_command", values);
  });
}

/** One statement, as a rule. The receipt is that of the command with `key`, if it was applied. */
export async function readSnapshot(db: Database, caller: Caller, now: number, key?: string): Promise<Snapshot> {
  const recent = recentSaves.get(caller.id);
  const values = [caller.id, key ?? null, toTimestamp(now), recent?.stamp ?? null];
  const { state, live, ...row } = await readRow(db, caller, now, values);
  const config = (live && cachedVersion(live)) ?? (await asCaller(db, caller, (tx) => publishedVersion(tx, now)));
  const written = state === null ? recent?.written : undefined;
  return {
    ...row,
    state: written ? JSON.parse(joinFields(written)) : readStored(state),
    written,
    context: contextOf(config, caller.id, now),
  };
}
