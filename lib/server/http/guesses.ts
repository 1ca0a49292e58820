import type { Context } from "hono";
import { MINUTE_MS } from "../../game/kernel/time.ts";
import { countHits, readHits, secondsUntil } from "../db/rate-limits.ts";
import type { Caller, Transaction } from "../db/transaction.ts";
import type { Services } from "../services.ts";
import { senderOf } from "./address-limiter.ts";
import { Problem } from "./problem.ts";

/** Wrong codes in a window. A network address has a limit too, because a guesser can make new accounts. */
export const GUESSES = { account: 10, address: 100, windowMs: 15 * MINUTE_MS };

export interface Guesser {
  /** Which codes are being tried. Each kind is counted apart. */
  kind: "promo" | "friend";
  /** The counts that a wrong code adds to, each with its limit. */
  counts: { key: string; most: number }[];
}

export function guesserOf(
  { req: { raw } }: Context,
  { addressHeader, rateFactor }: Services,
  caller: Caller,
  kind: Guesser["kind"],
): Guesser {
  const address = senderOf(raw.headers, addressHeader) ?? senderOf(raw.headers);
  const counts = [{ key: `${kind}:${caller.id}`, most: GUESSES.account }];
  if (address) counts.push({ key: `${kind} from:${address}`, most: GUESSES.address * rateFactor });
  return { kind, counts };
}

/** Not `rate_limited`, for which a page would hold all its commands back until it could send this one again. */
export async function requireGuessLeft(tx: Transaction, guesser: Guesser, now: number): Promise<void> {
  for (const { key, most } of guesser.counts) {
    const tally = await readHits(tx, key, now);
    if (!tally || tally.hits < most) continue;
    const seconds = secondsUntil(tally.resetsAt, now);
    throw new Problem(`${guesser.kind}_throttled`, { seconds, minutes: Math.ceil(seconds / 60) });
  }
}

export async function countGuess(tx: Transaction, guesser: Guesser, now: number): Promise<void> {
  for (const { key } of guesser.counts) await countHits(tx, key, 1, GUESSES.windowMs, now);
}
