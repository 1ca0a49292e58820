import * as z from "zod/mini";
import type { SeenSeed } from "../../game/fairness/verify.ts";
import type { PlayerView } from "../../game/player.ts";
import { readOptionalJson, writeOptional } from "../storage.ts";

// A server that rewrote a seed together with its hash could only be caught by a copy that it cannot reach.

const SEEDS_KEPT = 100;

const notesSchema = z.record(
  z.string(),
  z.object({ seedHash: z.optional(z.string()), clientSeed: z.optional(z.string()) }),
);

function keyOf(accountId: string): string {
  return `hero_seen_seeds_${accountId}`;
}

function readNotes(accountId: string): Record<string, SeenSeed> {
  return notesSchema.safeParse(readOptionalJson("localStorage", keyOf(accountId))).data ?? {};
}

function amend(accountId: string, seedNumber: number, change: (noted: SeenSeed) => SeenSeed): void {
  const notes = { ...readNotes(accountId), [seedNumber]: change(seenSeed(accountId, seedNumber)) };
  // Whole-number keys are listed in rising order, so the oldest seeds go.
  const newest = Object.fromEntries(Object.entries(notes).slice(-SEEDS_KEPT));
  writeOptional("localStorage", keyOf(accountId), JSON.stringify(newest));
}

export function seenSeed(accountId: string, seedNumber: number): SeenSeed {
  return readNotes(accountId)[seedNumber] ?? {};
}

/** What was shown first is what counts. */
export function noteShown(accountId: string, shown: PlayerView["fairness"]): void {
  const { seedNumber, seedHash, nextSeedHash, clientSeed } = shown;
  amend(accountId, seedNumber, (noted) => ({ seedHash, clientSeed, ...noted }));
  amend(accountId, seedNumber + 1, (noted) => ({ seedHash: nextSeedHash, ...noted }));
}

/** What the player typed counts for more than the server's echo of it. */
export function noteChosen(accountId: string, seedNumber: number, clientSeed: string): void {
  amend(accountId, seedNumber, (noted) => ({ ...noted, clientSeed }));
}
