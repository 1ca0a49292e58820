import type { Rate } from "../../contract/route.ts";
import { refusesWrites } from "../db/health.ts";
import { countHits, secondsUntil } from "../db/rate-limits.ts";
import type { Database } from "../db/transaction.ts";
import type { Services } from "../services.ts";
import { Problem } from "./problem.ts";

const WINDOW_MS = 60_000;

/** Requests a minute: for `auth` from one network address, otherwise from one account. See docs/deploy/security.md. */
export const RATES: Record<Rate, number> = {
  auth: 300,
  commands: 1200,
  segments: 240,
  live: 900,
  solver: 300,
  review: 300,
  results: 30,
  friends: 120,
  rare: 20,
  other: 1200,
};

/** For all accounts together, since a guesser can make new ones. No setting raises it. */
export const SETUP_TRIES = 60;

export async function countSetupTry(db: Database, now: number): Promise<void> {
  const { hits, resetsAt } = await countHits(db, "setup", 1, WINDOW_MS, now);
  if (hits > SETUP_TRIES) throw new Problem("rate_limited", { seconds: secondsUntil(resetsAt, now) });
}

/** First leases are so small that this many requests pass even if each one meets another instance. */
const FIRST_LEASES = 300;
const LARGEST_LEASE_SHARE = 10;

/** A part of one window's allowance that this instance has counted already, and hands out from memory. */
interface Lease {
  left: number;
  size: number;
  /** The window's count, when it was last known. */
  hits: number;
  endsAt: number;
  /** The window has nothing more to lease. */
  isLast: boolean;
  renewal?: Promise<void>;
}

export type LimiterServices = Pick<Services, "db" | "now" | "rateFactor">;

/** Limits that hold across instances, at one statement for each lease. Leases double in size while a caller is busy. */
export class RateLimiter {
  private readonly leases = new Map<string, Lease>();
  private sweepAt = 0;

  constructor(private readonly services: LimiterServices) {}

  /** Counts a request. If it is one too many, gives the seconds until there is room again. */
  async secondsToWait(rate: Rate, caller: string): Promise<number | undefined> {
    const key = `${rate}:${caller}`;
    const now = this.services.now();
    const lease = this.leaseOf(key, now);
    while (lease.left === 0) {
      if (lease.isLast) return secondsUntil(lease.endsAt, now);
      lease.renewal ??= this.renew(lease, key, RATES[rate] * this.services.rateFactor, now).finally(() => {
        lease.renewal = undefined;
      });
      await lease.renewal;
    }
    lease.left--;
    return undefined;
  }

  private leaseOf(key: string, now: number): Lease {
    if (now >= this.sweepAt) {
      for (const [old, { endsAt }] of this.leases) if (endsAt <= now) this.leases.delete(old);
      this.sweepAt = now + WINDOW_MS;
    }
    const held = this.leases.get(key);
    if (held && held.endsAt > now) return held;
    const empty = { left: 0, size: 0, hits: 0, endsAt: now + WINDOW_MS, isLast: false };
    this.leases.set(key, empty);
    return empty;
  }

  private async renew(lease: Lease, key: string, limit: number, now: number): Promise<void> {
    const size = Math.ceil(Math.min(lease.size * 2 || limit / FIRST_LEASES, limit / LARGEST_LEASE_SHARE));
    const { hits, resetsAt } = await countHits(this.services.db, key, size, WINDOW_MS, now).catch((error) => {
      if (!refusesWrites(error)) throw error;
      // Reads go on meanwhile, and this instance counts them alone.
      return { hits: lease.hits + size, resetsAt: lease.endsAt };
    });
    const excess = Math.max(0, hits - limit);
    Object.assign(lease, { left: Math.max(0, size - excess), size, hits, endsAt: resetsAt, isLast: hits >= limit });
  }
}
