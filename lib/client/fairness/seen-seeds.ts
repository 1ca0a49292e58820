import * as z from "zod/mini";
import type { PlayerView } from "../../game/play/player.ts";
import { readOptionalJson, writeOptional } from "../storage.ts";

// A server that rewrote a seed together with its hash could only be caught by a copy that it cannot reach.

const SEEDS_KEPT = 100;

const noteSchema = z.object({
  seedHash: z.optional(z.string()),
  clientSeed: z.optional(z.string()),
  /** The client seed that this browser asked for, once it had the hash. Another device's may have come first. */
  offered: z.optional(z.string()),
});
type Note = z.infer<typeof noteSchema>;
type Notes = Record<string, Note>;

/** Notes that storage would not take last for this visit. */
const unsaved = new Map<string, Notes>();

function keyOf(accountId: string): string {
  return `hero_seen_seeds_${accountId}`;
}

function storedNotes(accountId: string): Notes {
  return z.record(z.string(), noteSchema).safeParse(readOptionalJson("localStorage", keyOf(accountId))).data ?? {};
}

function readNotes(accountId: string): Notes {
  return unsaved.get(accountId) ?? storedNotes(accountId);
}

function amend(accountId: string, seedNumber: number, change: (noted: Note) => Note): void {
  const before = readNotes(accountId);
  const notes: Notes = { ...before, [seedNumber]: noteSchema.parse(change(before[seedNumber] ?? {})) };
  // Whole-number keys are listed in rising order, so the oldest seeds go.
  const newest = Object.fromEntries(Object.entries(notes).slice(-SEEDS_KEPT));
  const text = JSON.stringify(newest);
  if (text === JSON.stringify(before)) return;
  writeOptional("localStorage", keyOf(accountId), text);
  if (JSON.stringify(storedNotes(accountId)) === text) unsaved.delete(accountId);
  else unsaved.set(accountId, newest);
}

export function seenSeed(accountId: string, seedNumber: number): Note {
  return readNotes(accountId)[seedNumber] ?? {};
}

/** What was shown first is what counts. */
export function noteShown(accountId: string, shown: PlayerView["fairness"]): void {
  const { seedNumber, seedHash, nextSeedHash, clientSeed } = shown;
  amend(accountId, seedNumber, (noted) => ({ seedHash, clientSeed, ...noted }));
  amend(accountId, seedNumber + 1, (noted) => ({ seedHash: nextSeedHash, ...noted }));
}

/** Before it is sent, so that the browser knows its own seed even if the answer is lost. */
export function noteOffered(accountId: string, seedNumber: number, offered: string): void {
  amend(accountId, seedNumber, (noted) => (noted.clientSeed === undefined ? { ...noted, offered } : noted));
}

/** What was sent and accepted counts for more than the server's echo of it. */
export function noteAccepted(accountId: string, seedNumber: number, clientSeed: string): void {
  amend(accountId, seedNumber, (noted) => ({ ...noted, clientSeed, offered: clientSeed }));
}

type Numbered = { seedNumber: number; clientSeed: string };

export function isOwnSeed(accountId: string, { seedNumber, clientSeed }: Numbered): boolean {
  return seenSeed(accountId, seedNumber).offered === clientSeed;
}

/** Who chose a client seed, as far as this browser knows. One that was used before was no secret from the server. */
export function chooserOf(accountId: string, seed: Numbered): "server" | "browser" | "unknown" {
  const { seedNumber, clientSeed } = seed;
  if (seedNumber === 1) return "server";
  const notes = readNotes(accountId);
  const wasUsed = Object.entries(notes).some(
    ([number, note]) => Number(number) < seedNumber && note.clientSeed === clientSeed,
  );
  return isOwnSeed(accountId, seed) && !wasUsed ? "browser" : "unknown";
}
